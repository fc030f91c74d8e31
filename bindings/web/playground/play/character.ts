import { MathUtils, Vector3 } from 'three';

import { Figure } from '../world/figure.js';
import type { Level } from '../world/level.js';
import { Body } from './body.js';

const SPEED = 3.2;
const JUMP_SPEED = 6;
const GRAVITY = 18;
const STEP_HEIGHT = 0.45;
/** A step needs a tread this deep, which keeps the character from walking up cliffs. */
const TREAD = 0.2;
/** How far the figure may lag above the body. Any more would lift the camera's target out of the collider. */
const MOST_HOVER = 0.2;
/** The turns, in radians, that are tried in order to slide along a wall. */
const DEFLECTIONS = [20, -20, 40, -40, 60, -60, 75, -75].map(MathUtils.degToRad);
/** The sideways shifts with which a moving solid may push the character clear of a ledge, the smallest first. */
const NUDGES = [0, 0.02, -0.02, 0.05, -0.05, 0.1, -0.1]
  .flatMap((x, _, all) => all.map((z) => new Vector3(x, 0, z)))
  .sort((a, b) => a.length() - b.length());
const [UP, DOWN] = [new Vector3(0, 1, 0), new Vector3(0, -1, 0)];

/** What the player, or the autopilot, asks for. */
export class Intent {
  /** Along the ground in world space, at most 1 long. */
  readonly move = new Vector3();
  jump = false;
  /** Keeps the view on the level's enemy. */
  lockOn = false;
  /** Where the camera is round the character, in radians. */
  yaw = 0;
  pitch = 0.2;
}

/** Walks, slides along walls, climbs stairs, jumps and rides. */
export class Character {
  readonly figure = new Figure(0x3d6fe0);
  readonly body: Body;

  readonly #velocity = new Vector3();
  #isGrounded = false;
  #metresWalked = 0;
  /** The figure's height over the feet. With it the camera's target glides over the edges of stairs. */
  #hover = 0;

  constructor({ solid, bounds }: Pick<Level, 'solid' | 'bounds'>) {
    this.body = new Body(solid, bounds);
  }

  get feet(): Vector3 {
    return this.body.feet;
  }

  placeAt(feet: Vector3): void {
    this.feet.copy(feet);
    this.figure.position.copy(feet);
    this.#velocity.set(0, 0, 0);
    this.#hover = 0;
  }

  /** Goes along with a solid that has just risen or sunk. False if there is nowhere to go: the solid must go back. */
  giveWay(rise: number): boolean {
    const { body } = this;
    if (this.#isGrounded && rise < 0) body.advance(DOWN, -rise);
    return (
      body.fits(body.feet) || NUDGES.some((nudge) => body.tryShift(nudge.clone().setY(rise)) || body.tryShift(nudge))
    );
  }

  step(intent: Intent, dt: number): void {
    const { feet, figure } = this;
    const velocity = this.#velocity;
    for (const axis of ['x', 'z'] as const) {
      velocity[axis] = MathUtils.damp(velocity[axis], SPEED * intent.move[axis], 10, dt);
    }
    const speed = Math.hypot(velocity.x, velocity.z);
    const [height, wasGrounded] = [feet.y, this.#isGrounded];
    if (speed > 0.01) this.#walk(velocity.clone().setY(0).normalize(), speed * dt);
    if (dt > 0) this.#fall(intent.jump, dt);

    if (wasGrounded && this.#isGrounded) this.#hover -= feet.y - height;
    this.#hover = MathUtils.clamp(MathUtils.damp(this.#hover, 0, 16, dt), -STEP_HEIGHT, MOST_HOVER);
    figure.position.copy(feet).y += this.#hover;
    this.#metresWalked += speed * dt;
    figure.stride(this.#metresWalked, speed / SPEED);
    if (speed > 0.2)
      figure.rotation.y += turnToward(figure.rotation.y, Math.atan2(velocity.x, velocity.z)) * (1 - Math.exp(-12 * dt));
  }

  #walk(way: Vector3, length: number): void {
    const { body } = this;
    const left = length - body.advance(way, length);
    if (left === 0 || (this.#isGrounded && this.#climb(way, left))) return;
    // Most walls lie along an axis, and the axes slide along those without drifting off them.
    const axes = [new Vector3(way.x, 0, 0), new Vector3(0, 0, way.z)].filter((part) => part.length() > 0.2);
    const turned = DEFLECTIONS.map((angle) => way.clone().applyAxisAngle(UP, angle).multiplyScalar(Math.cos(angle)));
    [...axes, ...turned].some((part) => body.tryShift(part.multiplyScalar(left)));
  }

  #climb(way: Vector3, length: number): boolean {
    const { body } = this;
    const height = body.feet.y;
    const rise = body.advance(UP, STEP_HEIGHT);
    if (body.room(way, TREAD) < TREAD) {
      body.feet.y = height;
      return false;
    }
    body.advance(way, length);
    body.advance(DOWN, rise);
    return true;
  }

  #fall(wantsToJump: boolean, dt: number): void {
    const { body } = this;
    const velocity = this.#velocity;
    velocity.y = wantsToJump && this.#isGrounded ? JUMP_SPEED : velocity.y - GRAVITY * dt;
    const length = Math.abs(velocity.y) * dt;
    if (velocity.y > 0) {
      this.#isGrounded = false;
      if (body.advance(UP, length) < length) velocity.y = 0;
      return;
    }
    // A walker keeps to the ground, down a step.
    const reach = length + (this.#isGrounded ? STEP_HEIGHT : 0);
    const room = body.room(DOWN, reach);
    this.#isGrounded = room < reach;
    body.advance(DOWN, this.#isGrounded ? room : length);
    if (this.#isGrounded) velocity.y = 0;
  }
}

/** The shorter turn from one angle to another. */
export function turnToward(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}
