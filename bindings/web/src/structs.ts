// Copies values to and from the module's memory. Helpers take objects rather than numbers, because a JavaScript engine
// puts a fraction on the heap to pass it to a function. They take only our own classes, since a mix of them does too.

import { nf_box, nf_box_cast, nf_quat, nf_vec3 } from './generated/abi.js';
import type { Box, BoxCast, Vector } from './geometry.js';

export function writeVector(view: DataView, at: number, vector: Vector): void {
  view.setFloat64(at + nf_vec3.x, vector.x, true);
  view.setFloat64(at + nf_vec3.y, vector.y, true);
  view.setFloat64(at + nf_vec3.z, vector.z, true);
}

export function readVector(view: DataView, at: number, vector: Vector): void {
  vector.x = view.getFloat64(at + nf_vec3.x, true);
  vector.y = view.getFloat64(at + nf_vec3.y, true);
  vector.z = view.getFloat64(at + nf_vec3.z, true);
}

/** Leaves out the rotation, which the module does not read. */
export function writeBox(view: DataView, at: number, box: Box): void {
  writeVector(view, at + nf_box.center, box.center);
  writeVector(view, at + nf_box.half_extents, box.halfExtents);
  writeVector(view, at + nf_box.axis_x, box.axisX);
  writeVector(view, at + nf_box.axis_y, box.axisY);
  writeVector(view, at + nf_box.axis_z, box.axisZ);
}

export function writeCast(view: DataView, at: number, cast: BoxCast): void {
  writeBox(view, at + nf_box_cast.shape, cast.shape);
  writeVector(view, at + nf_box_cast.direction, cast.direction);
  view.setFloat64(at + nf_box_cast.length, cast.length, true);
}

export function readBox(view: DataView, at: number, box: Box): void {
  readVector(view, at + nf_box.center, box.center);
  readVector(view, at + nf_box.half_extents, box.halfExtents);
  readVector(view, at + nf_box.axis_x, box.axisX);
  readVector(view, at + nf_box.axis_y, box.axisY);
  readVector(view, at + nf_box.axis_z, box.axisZ);
  box.rotation.x = view.getFloat64(at + nf_box.rotation + nf_quat.x, true);
  box.rotation.y = view.getFloat64(at + nf_box.rotation + nf_quat.y, true);
  box.rotation.z = view.getFloat64(at + nf_box.rotation + nf_quat.z, true);
  box.rotation.w = view.getFloat64(at + nf_box.rotation + nf_quat.w, true);
}

function wrongValue(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(
    `${name} must be ${expected}, and is ${typeof value === 'string' ? `'${value}'` : String(value)}`,
  );
}

export function numberError(name: string, value: unknown): TypeError {
  return wrongValue(name, 'a number', value);
}

export function switchCode(name: string, value: unknown): number {
  if (typeof value !== 'boolean') throw wrongValue(name, 'true or false', value);
  return value ? 1 : 0;
}

export function countCode(name: string, value: number): number {
  if (value !== (value | 0)) throw wrongValue(name, 'a small whole number', value);
  return value;
}

export function choiceCode(name: string, value: string, choices: readonly string[]): number {
  const code = choices.indexOf(value);
  if (code < 0) throw wrongValue(name, `one of ${choices.join(', ')}`, value);
  return code;
}
