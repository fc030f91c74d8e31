import { Matrix4, Vector3 } from 'three';
import type { Object3D, OrthographicCamera, PerspectiveCamera, Plane } from 'three';

import type { Vector, VectorLike } from '../geometry.js';
import type { Physics } from '../physics.js';
import type { Placement } from '../placement.js';
import type { SideLock } from '../request.js';
import { Settings } from '../settings.js';
import { CameraSolver } from '../solver.js';
import type { DebugLine } from '../solver.js';
import { CharacterFinder } from './character.js';
import { DrawnPose } from './drawn-pose.js';
import type { Obstacle } from './mesh-copy.js';
import { MeshPhysics } from './mesh-physics.js';

const ZERO = new Vector3();
const pose = new Matrix4();
const point = new Vector3();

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
  /**
   * The character, or a point inside its collider, read on every update. The camera stays on the body's side of every
   * wall, even if the head does not. Null stands for the target.
   */
  body: Object3D | VectorLike | null = null;
  /** Added to the body in world space, to reach a point inside the character's collider. */
  readonly bodyOffset = new Vector3();
  /** A second thing to keep in the picture, such as a locked-on enemy: a vector or an object, read on every update. */
  focus: Object3D | VectorLike | null = null;
  /** Added to the focus in world space. */
  readonly focusOffset = new Vector3();
  focusRadius = 0;
  /** A plane, such as water. The camera stays on the side that its normal points to. */
  surface: Plane | null = null;

  readonly #solver: CameraSolver<Collider>;
  readonly #drawnPose: DrawnPose;
  readonly #characters = new CharacterFinder();
  /** The physics that was made here from a list, and is freed with the camera. */
  readonly #ownMeshes: MeshPhysics | null = null;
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
      this.#ownMeshes = new MeshPhysics(obstacles);
      this.physics = this.#ownMeshes as Physics<unknown> as Physics<Collider>;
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

  /**
   * True makes `camera.getWorldDirection` leave out the slide and the rise. A character that is steered by the drawn view
   * veers when the camera does.
   */
  get reportsWantedDirection(): boolean {
    return this.#drawnPose.reportsWantedDirection;
  }

  set reportsWantedDirection(value: boolean) {
    this.#drawnPose.reportsWantedDirection = value;
  }

  /** Call it once a frame, after the controls and the scene have moved and before drawing. `dt` is in seconds. */
  update(dt: number): Placement<Collider> {
    this.#readSubjects();
    this.#readPose();
    this.#readLens();
    // THREE.Timer's first step is negative when it is fed the time stamps of frames.
    this.#place(dt < 0 && dt > -Infinity ? 0 : dt);
    if (this.physics instanceof MeshPhysics && this.physics.showsOtherLevels(this.camera)) this.#place(0);
    return this.placement;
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
    this.#ownMeshes?.dispose();
    this.#restoreCamera();
  }

  #place(dt: number): void {
    if (this.physics instanceof MeshPhysics) this.#briefMeshes(this.physics);
    const { placement } = this.#solver;
    const lastQueries = placement.queries;
    placement.queries = -1;
    try {
      this.#solver.update(this.physics, dt);
    } finally {
      // A query that threw still leaves a safe placement to draw. A refused request leaves none.
      if (placement.queries >= 0) this.#draw();
      else placement.queries = lastQueries;
    }
  }

  #restoreCamera(): void {
    this.#drawnPose.release();
    if (this.camera.near === this.#drawnNear) {
      this.camera.near = this.#wantedNear;
      this.camera.updateProjectionMatrix();
    }
    this.#drawnNear = NaN;
  }

  #readSubjects(): void {
    const { request } = this.#solver;
    const { body, focus, surface } = this;
    request.target.copy(pointOf('target', this.target, this.targetOffset));
    request.bodyOffset.copy(body ? pointOf('body', body, this.bodyOffset).sub(request.target) : this.bodyOffset);
    request.focus.copy(focus ? pointOf('focus', focus, this.focusOffset) : ZERO);
    request.focusRadius = focus ? this.focusRadius : 0;
    // To the module, a point at the origin with no radius is no focus.
    if (focus && request.focusRadius === 0) request.focusRadius = Number.MIN_VALUE;
    if (surface && surface.isPlane !== true) throw new TypeError('surface must be a three.js Plane, or null');
    request.surfaceNormal.copy(surface ? surface.normal : ZERO);
    request.surfacePoint.copy(
      surface ? point.copy(surface.normal).multiplyScalar(-surface.constant / surface.normal.lengthSq()) : ZERO,
    );
  }

  #briefMeshes(meshes: MeshPhysics): void {
    const { camera, target, body, settings } = this;
    camera.updateWorldMatrix(true, false);
    meshes.viewer = camera;
    meshes.followed = isObject(target) ? this.#characters.find(target, meshes.solid, settings) : null;
    meshes.body = isObject(body) ? body : null;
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

function isObject(target: Object3D | VectorLike | null): target is Object3D {
  return (target as Object3D | null)?.isObject3D === true;
}

/** The vector that it returns is reused. */
function pointOf(name: string, source: Object3D | VectorLike, offset: Vector3): Vector3 {
  if (isObject(source)) {
    source.updateWorldMatrix(true, false);
    point.setFromMatrixPosition(source.matrixWorld);
  } else if (typeof source?.x === 'number') {
    point.copy(source);
  } else {
    throw new TypeError(`${name} must be a three.js object or a vector`);
  }
  return point.add(offset);
}

function setColumn(elements: number[], column: number, vector: Vector): void {
  elements[4 * column] = vector.x;
  elements[4 * column + 1] = vector.y;
  elements[4 * column + 2] = vector.z;
}
