import { BoxCast, Hit } from 'nearface';
import { MeshPhysics } from 'nearface/three';
import type { Obstacle } from 'nearface/three';
import { MathUtils, Vector3 } from 'three';
import type { Mesh } from 'three';

import { Figure } from '../world/figure.js';

const SPEED = 3.2;
const JUMP_SPEED = 6;
const GRAVITY = 18;
const HALF_WIDTH = 0.28;
const HEIGHT = 1.75;
const STEP_HEIGHT = 0.45;
const GAP = 0.01;

/** What the player, or the autopilot, asks for. */
export class Intent {
  /** Along the ground in world space, at most 1 long. */
  readonly move = new Vector3();
  jump = false;
  /** Where the camera is round the character, in radians. */
  yaw = 0;
  pitch = 0.2;
}

/** A box that slides along walls and steps up stairs, moved by the same box casts that the camera uses. */
export class Character {
  readonly figure = new Figure(0x3d6fe0);
  readonly feet = new Vector3();
  readonly velocity = new Vector3();

  readonly #physics: MeshPhysics;
  readonly #cast = new BoxCast();
  readonly #hit = new Hit<Obstacle>();
  #isGrounded = false;
  #metresWalked = 0;

  constructor(solid: Mesh[]) {
    this.#physics = new MeshPhysics(solid);
    this.#physics.prepare();
    this.#cast.shape.halfExtents.set(HALF_WIDTH, (HEIGHT - STEP_HEIGHT) / 2, HALF_WIDTH);
  }

  placeAt(feet: Vector3): void {
    this.feet.copy(feet);
    this.figure.position.copy(feet);
    this.velocity.set(0, 0, 0);
  }

  /** How far the body, which starts a step above the feet, can go along a unit vector. */
  room(x: number, y: number, z: number, length: number): number {
    const cast = this.#cast;
    cast.shape.center.set(this.feet.x, this.feet.y + (HEIGHT + STEP_HEIGHT) / 2, this.feet.z);
    cast.direction.set(x, y, z);
    cast.length = length;
    return this.#physics.castBox(cast, this.#hit) ? this.#hit.distance : Infinity;
  }

  step(intent: Intent, dt: number): void {
    const { feet, velocity, figure } = this;
    this.#physics.prepare();
    for (const axis of ['x', 'z'] as const) {
      velocity[axis] = MathUtils.damp(velocity[axis], SPEED * intent.move[axis], 10, dt);
      const [way, length] = [Math.sign(velocity[axis]), Math.abs(velocity[axis]) * dt];
      const room = this.room(axis === 'x' ? way : 0, 0, axis === 'z' ? way : 0, length + GAP);
      // A body that is already in something must be able to walk out.
      feet[axis] += way * (room === 0 ? length : MathUtils.clamp(room - GAP, 0, length));
    }
    this.#fall(intent.jump, dt);

    const speed = Math.hypot(velocity.x, velocity.z);
    this.#metresWalked += speed * dt;
    figure.stride(this.#metresWalked, speed / SPEED);
    // The figure, and so the camera's target, glides over the edges of stairs.
    figure.position.set(feet.x, MathUtils.damp(figure.position.y, feet.y, 16, dt), feet.z);
    if (speed > 0.2)
      figure.rotation.y += turnToward(figure.rotation.y, Math.atan2(velocity.x, velocity.z)) * (1 - Math.exp(-12 * dt));
  }

  #fall(wantsToJump: boolean, dt: number): void {
    const { feet, velocity } = this;
    velocity.y = wantsToJump && this.#isGrounded ? JUMP_SPEED : velocity.y - GRAVITY * dt;
    if (velocity.y > 0) {
      this.#isGrounded = false;
      if (this.room(0, 1, 0, velocity.y * dt + GAP) < Infinity) velocity.y = 0;
      feet.y += velocity.y * dt;
      return;
    }
    const reach = STEP_HEIGHT - velocity.y * dt + (this.#isGrounded ? STEP_HEIGHT : 0);
    const room = this.room(0, -1, 0, reach);
    this.#isGrounded = room < Infinity;
    if (!this.#isGrounded) {
      feet.y += velocity.y * dt;
      return;
    }
    velocity.y = 0;
    const rise = STEP_HEIGHT - room;
    feet.y += rise > 0 ? MathUtils.clamp(this.room(0, 1, 0, rise + GAP) - GAP, 0, rise) : rise;
  }
}

/** The shorter turn from one angle to another. */
export function turnToward(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
}
