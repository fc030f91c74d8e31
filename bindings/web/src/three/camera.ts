import { Matrix4, Vector3 } from 'three';
import type { Object3D, OrthographicCamera, PerspectiveCamera } from 'three';

import type { Vector, VectorLike } from '../geometry.js';
import type { Physics } from '../physics.js';
import type { Placement } from '../placement.js';
import type { SideLock } from '../request.js';
import { Settings } from '../settings.js';
import { CameraSolver } from '../solver.js';
import type { DebugLine } from '../solver.js';
import type { Obstacle } from './body.js';
import { DrawnPose } from './drawn-pose.js';
import { MeshPhysics } from './mesh-physics.js';

const pose = new Matrix4();

/**
 * Keeps a three.js camera out of walls. Move the camera as before, with controls or by hand, then call `update`.
 *
 * The camera's `position` and `quaternion` stay as you set them. Only its world matrix and `near` are corrected.
 */
export class NearfaceCamera<Collider = Obstacle> {
  /** What the camera collides with. */
  physics: Physics<Collider>;
  /** Added to the target in world space, to follow the head of an object whose origin is at its feet. */
  readonly targetOffset = new Vector3();
  /** Moves the camera to its right, or to its left if negative. The offset is given up before the distance is. */
  shoulder = 0;
  /** Which shoulder to keep when `settings.swapShoulders` is on. */
  sideLock: SideLock = 'none';
  /** A world-space offset for shake and recoil. It is kept out of walls, but never eased. */
  readonly shake = new Vector3();
  /** The velocity of the lift or train that the target rides. Optional. */
  readonly carrierVelocity = new Vector3();

  readonly #solver: CameraSolver<Collider>;
  readonly #drawnPose: DrawnPose;
  /** The target if it is an object, which must not block its own camera. */
  readonly #followed: Object3D[] = [];
  #wantedNear = NaN;
  #drawnNear = NaN;

  /**
   * @param target The point to keep in sight, read on every update: a vector such as `controls.target`, or an object.
   * @param obstacles The objects to collide with, or a `MeshPhysics`, a `RapierPhysics` or physics of your own.
   */
  constructor(
    readonly camera: PerspectiveCamera | OrthographicCamera,
    public target: Object3D | VectorLike,
    obstacles: Object3D[] | Physics<Collider>,
    settings = new Settings(),
  ) {
    if (camera?.isCamera !== true || typeof camera.updateProjectionMatrix !== 'function') {
      throw new TypeError('camera must be a PerspectiveCamera or an OrthographicCamera');
    }
    if (typeof obstacles !== 'object' || obstacles === null || 'isObject3D' in obstacles) {
      throw new TypeError('obstacles must be an array of three.js objects, such as [level], or a physics object');
    }
    if (Array.isArray(obstacles)) {
      const meshes = new MeshPhysics(obstacles, { ignore: this.#followed });
      this.physics = meshes as Physics<unknown> as Physics<Collider>;
    } else {
      this.physics = obstacles;
    }
    this.#solver = new CameraSolver(settings);
    this.#drawnPose = new DrawnPose(camera);
  }

  get settings(): Settings {
    return this.#solver.settings;
  }

  /** The result of the last update. */
  get placement(): Placement<Collider> {
    return this.#solver.placement;
  }

  /** Call it once a frame, after the controls and the scene have moved and before drawing. `dt` is in seconds. */
  update(dt: number): Placement<Collider> {
    this.#readTarget();
    this.#readPose();
    this.#readLens();
    const { placement } = this.#solver;
    const lastQueries = placement.queries;
    placement.queries = -1;
    try {
      return this.#solver.update(this.physics, dt);
    } finally {
      // A query that threw still leaves a safe placement to draw. A refused request leaves none.
      if (placement.queries >= 0) this.#draw();
      else placement.queries = lastQueries;
    }
  }

  /** Forgets the past, for a teleport or a cut. */
  reset(): void {
    this.#solver.reset();
  }

  /** Hands the camera back, for a cutscene or a menu. The next `update` takes it again, as after a cut. */
  release(): void {
    this.#restoreCamera();
    this.#solver.reset();
  }

  /** Tells the camera that `offset` has been added to every position in the world. */
  shiftOrigin(offset: VectorLike): void {
    this.#solver.shiftOrigin(offset);
  }

  /** Calls `draw` for each debug line of the last update. The line is reused. */
  debugLines(draw: (line: DebugLine) => void): void {
    this.#solver.debugLines(draw);
  }

  /** Hands the camera back for good. */
  dispose(): void {
    this.#solver.dispose();
    this.#restoreCamera();
  }

  #restoreCamera(): void {
    this.#drawnPose.release();
    if (this.camera.near === this.#drawnNear) {
      this.camera.near = this.#wantedNear;
      this.camera.updateProjectionMatrix();
    }
    this.#drawnNear = NaN;
  }

  #readTarget(): void {
    const { target, targetOffset } = this;
    const point = this.#solver.request.target;
    if (isObject(target)) {
      this.#followed[0] = target;
      target.updateWorldMatrix(true, false);
      const { elements } = target.matrixWorld;
      point.x = elements[12];
      point.y = elements[13];
      point.z = elements[14];
    } else if (typeof target?.x === 'number') {
      this.#followed.pop();
      point.copy(target);
    } else {
      throw new TypeError('target must be a three.js object or a vector');
    }
    point.x += targetOffset.x;
    point.y += targetOffset.y;
    point.z += targetOffset.z;
  }

  #readPose(): void {
    const { request } = this.#solver;
    const { eye, forward, up, shoulder } = request;
    this.#drawnPose.wanted(pose);
    const e = pose.elements;
    // The columns carry the scale of the camera's parents.
    const rightward = this.shoulder / Math.sqrt(e[0] * e[0] + e[1] * e[1] + e[2] * e[2]);
    shoulder.x = e[0] * rightward;
    shoulder.y = e[1] * rightward;
    shoulder.z = e[2] * rightward;
    up.x = e[4];
    up.y = e[5];
    up.z = e[6];
    forward.x = -e[8];
    forward.y = -e[9];
    forward.z = -e[10];
    eye.x = e[12] + shoulder.x;
    eye.y = e[13] + shoulder.y;
    eye.z = e[14] + shoulder.z;
    request.worldUp.copy(this.camera.up);
    request.shake.copy(this.shake);
    request.carrierVelocity.copy(this.carrierVelocity);
    request.sideLock = this.sideLock;
  }

  /** The projection matrix has the zoom, the film offset and the view offset in it already. */
  #readLens(): void {
    const { camera } = this;
    const { lens } = this.#solver.request;
    // A near distance that we did not write is the game's new wish.
    if (camera.near !== this.#drawnNear) this.#wantedNear = camera.near;
    const p = camera.projectionMatrix.elements;
    lens.near = this.#wantedNear;
    lens.orthographic = p[15] === 1;
    const scale = lens.orthographic ? 1 : lens.near;
    const x = lens.orthographic ? -p[12] : p[8];
    const y = lens.orthographic ? -p[13] : p[9];
    lens.left = (scale * (x - 1)) / p[0];
    lens.right = (scale * (x + 1)) / p[0];
    lens.bottom = (scale * (y - 1)) / p[5];
    lens.top = (scale * (y + 1)) / p[5];
  }

  #draw(): void {
    const { camera } = this;
    const { eye, forward, up, near } = this.placement;
    const e = pose.elements;
    e[0] = forward.y * up.z - forward.z * up.y;
    e[1] = forward.z * up.x - forward.x * up.z;
    e[2] = forward.x * up.y - forward.y * up.x;
    setColumn(e, 1, up);
    e[8] = -forward.x;
    e[9] = -forward.y;
    e[10] = -forward.z;
    setColumn(e, 3, eye);
    this.#drawnPose.hold(pose);

    if (near !== camera.near || near !== this.#drawnNear) {
      camera.near = this.#drawnNear = near;
      camera.updateProjectionMatrix();
    }
  }
}

function isObject(target: Object3D | VectorLike): target is Object3D {
  return (target as Object3D | undefined)?.isObject3D === true;
}

function setColumn(elements: number[], column: number, vector: Vector): void {
  elements[4 * column] = vector.x;
  elements[4 * column + 1] = vector.y;
  elements[4 * column + 2] = vector.z;
}
