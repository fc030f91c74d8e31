import assert from 'node:assert/strict';

import { CameraSolver } from 'nearface';
import type { Box, Physics, VectorLike } from 'nearface';
import { BoxGeometry, Mesh, PerspectiveCamera, Vector3 } from 'three';

export const DT = 1 / 60;
export const NEAR = 0.3;
export const SKIN = 0.01;

/** Where the eye belongs when the target is at the origin, the camera looks along -Z, and a wall's face is at `z`. */
export const eyeAtWall = (z: number): number => z + NEAR - SKIN;

export function assertNear(actual: number, expected: number, tolerance = 0.003): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

export function assertAt(actual: VectorLike, expected: VectorLike, tolerance = 0.003): void {
  const gap = new Vector3().subVectors(actual, expected).length();
  assert.ok(gap <= tolerance, `${JSON.stringify(actual)} is ${gap} from ${JSON.stringify(expected)}`);
}

export function repeat(times: number, step: (index: number) => unknown): void {
  for (let index = 0; index < times; index++) step(index);
}

/** A solver that follows the origin from 4 m along +Z. */
export function solverOnBoom<Collider>(): CameraSolver<Collider> {
  const solver = new CameraSolver<Collider>();
  solver.request.eye.set(0, 0, 4);
  solver.request.forward.set(0, 0, -1);
  solver.request.lens.setVerticalFov(Math.PI / 3, 16 / 9, NEAR);
  return solver;
}

/** The same, in three.js. */
export function cameraOnBoom(): PerspectiveCamera {
  const camera = new PerspectiveCamera(60, 16 / 9, NEAR);
  camera.position.z = 4;
  return camera;
}

/** A wall 1 m thick, whose face toward the origin is at `z`. */
export function wallMesh(z: number): Mesh {
  const mesh = new Mesh(new BoxGeometry(20, 20, 1).translate(0, 0, 0.5));
  mesh.position.z = z;
  return mesh;
}

/** Physics written by hand: all is solid beyond `z`. */
export class HalfSpace implements Physics<string> {
  constructor(public z: number) {}

  overlapBox: NonNullable<Physics<string>['overlapBox']> = (box, hit) => {
    hit.collider = 'wall';
    return farthestZ(box) >= this.z;
  };
}

function farthestZ({ center, halfExtents, axisX, axisY, axisZ }: Box): number {
  const { x, y, z } = halfExtents;
  return center.z + Math.abs(axisX.z) * x + Math.abs(axisY.z) * y + Math.abs(axisZ.z) * z;
}
