import * as abi from './generated/abi.js';
import { Vector } from './geometry.js';
import { wasm } from './module.js';
import { choiceCode, switchCode, writeVector } from './structs.js';

/** The near face: its edges as signed offsets from the view axis, and its distance from the eye. */
export class Lens {
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;
  near = 0;
  /** True if the face keeps its size when the near distance changes. */
  orthographic = false;

  /** From the full vertical angle in radians, and width over height. */
  setVerticalFov(radians: number, aspect: number, near: number): this {
    return this.#take(wasm().exports.nf_lens_vertical_fov(wasm().small, radians, aspect, near));
  }

  /** From the full horizontal angle in radians, and width over height. */
  setHorizontalFov(radians: number, aspect: number, near: number): this {
    return this.#take(wasm().exports.nf_lens_horizontal_fov(wasm().small, radians, aspect, near));
  }

  /** From the full height of an orthographic view, and width over height. */
  setOrthographic(height: number, aspect: number, near: number): this {
    return this.#take(wasm().exports.nf_lens_orthographic(wasm().small, height, aspect, near));
  }

  #take(status: number): this {
    wasm().check(status);
    const { view, small: at } = wasm();
    this.left = view.getFloat64(at + abi.nf_lens.left, true);
    this.right = view.getFloat64(at + abi.nf_lens.right, true);
    this.bottom = view.getFloat64(at + abi.nf_lens.bottom, true);
    this.top = view.getFloat64(at + abi.nf_lens.top, true);
    this.near = view.getFloat64(at + abi.nf_lens.near_distance, true);
    this.orthographic = view.getUint32(at + abi.nf_lens.orthographic, true) === 1;
    return this;
  }
}

/** In the order of the NF_SIDE_LOCK_ constants. */
const SIDE_LOCKS = ['none', 'inUse', 'own', 'other'] as const;

/** Which shoulder the camera must keep: either, the present one, the one that was asked for, or the other. */
export type SideLock = (typeof SIDE_LOCKS)[number];

/** Where the game wants its camera on one frame. All vectors are in world space. */
export class CameraRequest {
  /** The point followed, such as the character's head. */
  readonly target = new Vector();
  /** Where the eye would be with nothing in the way, shoulder offset included. */
  readonly eye = new Vector();
  /** The way that the camera looks, of any length. */
  readonly forward = new Vector();
  /** Roughly the top of the screen. */
  readonly up = new Vector().set(0, 1, 0);
  readonly lens = new Lens();
  /** From the target to where the boom is hinged. */
  readonly shoulder = new Vector();
  /** Added to the eye for shake, recoil or a rig's own lag. It is kept out of walls, but never eased. */
  readonly shake = new Vector();
  /** The velocity of the lift or train that the target rides. Optional. */
  readonly carrierVelocity = new Vector();
  /** The vertical for sliding, rising and the body's fade. Zero means `up`. */
  readonly worldUp = new Vector();
  /** From the target to a point inside the character's own collider. It keeps a head that is in a wall in the room. */
  readonly bodyOffset = new Vector();
  /** A second thing to keep in the picture, such as an enemy. There is none while it and its radius are zero. */
  readonly focus = new Vector();
  focusRadius = 0;
  /** A plane, such as water. The near face stays on its normal's side. There is none while the normal is zero. */
  readonly surfacePoint = new Vector();
  readonly surfaceNormal = new Vector();
  sideLock: SideLock = 'none';
  /** True if right is up cross forward, as in Babylon.js. Only off-axis lenses care. */
  leftHanded = false;

  constructor() {
    Object.seal(this);
  }
}

export function writeRequest(view: DataView, at: number, request: CameraRequest): void {
  view.setUint32(at + abi.nf_request.side_lock, choiceCode('sideLock', request.sideLock, SIDE_LOCKS), true);
  view.setUint32(at + abi.nf_request.left_handed, switchCode('leftHanded', request.leftHanded), true);
  writeVector(view, at + abi.nf_request.target, request.target);
  writeVector(view, at + abi.nf_request.eye, request.eye);
  writeVector(view, at + abi.nf_request.forward, request.forward);
  writeVector(view, at + abi.nf_request.up, request.up);
  writeVector(view, at + abi.nf_request.shoulder, request.shoulder);
  writeVector(view, at + abi.nf_request.shake, request.shake);
  writeVector(view, at + abi.nf_request.carrier_velocity, request.carrierVelocity);
  writeVector(view, at + abi.nf_request.world_up, request.worldUp);
  writeVector(view, at + abi.nf_request.body_offset, request.bodyOffset);
  writeVector(view, at + abi.nf_request.focus, request.focus);
  view.setFloat64(at + abi.nf_request.focus_radius, request.focusRadius, true);
  writeVector(view, at + abi.nf_request.surface_point, request.surfacePoint);
  writeVector(view, at + abi.nf_request.surface_normal, request.surfaceNormal);

  const { lens } = request;
  const lensAt = at + abi.nf_request.lens;
  view.setFloat64(lensAt + abi.nf_lens.left, lens.left, true);
  view.setFloat64(lensAt + abi.nf_lens.right, lens.right, true);
  view.setFloat64(lensAt + abi.nf_lens.bottom, lens.bottom, true);
  view.setFloat64(lensAt + abi.nf_lens.top, lens.top, true);
  view.setFloat64(lensAt + abi.nf_lens.near_distance, lens.near, true);
  view.setUint32(lensAt + abi.nf_lens.orthographic, switchCode('lens.orthographic', lens.orthographic), true);
}

/** Names the first vector that is not finite. The module's message says only that there is one. */
export function nonFiniteField(request: CameraRequest): string | undefined {
  for (const [name, value] of Object.entries(request)) {
    if (value instanceof Vector && ![value.x, value.y, value.z].every((part) => Number.isFinite(Number(part)))) {
      return `${name} is (${value.x}, ${value.y}, ${value.z})`;
    }
  }
  return undefined;
}
