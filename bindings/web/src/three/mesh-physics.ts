import type { Mesh, Object3D } from 'three';

import { Box, Vector } from '../geometry.js';
import type { BoxCast, Ray } from '../geometry.js';
import type { Hit, Physics } from '../physics.js';
import type { Obstacle } from './body.js';
import { MeshList } from './mesh-list.js';
import { Sweep } from './sweep.js';

/** A ray is cast as a box this much thinner than it is long, so that it cannot slip between two triangles. */
const RAY_THICKNESS = 1e-8;
const STILL = new Vector();

/**
 * Answers a camera's queries from three.js meshes, exactly, and from both sides of each triangle.
 *
 * The three lists hold objects with all that is below them, and may change between frames. Where they nest, the
 * innermost listed object decides.
 */
export class MeshPhysics implements Physics<Obstacle> {
  readonly exactCast = true;
  readonly exactOverlap = true;

  /** Objects that are reported for fading, and never push the camera. */
  seeThrough: Object3D[];
  /** Objects that the camera takes no notice of, such as the character. */
  ignore: Object3D[];

  readonly #solidMeshes = new MeshList();
  readonly #seeThroughMeshes = new MeshList();
  readonly #sweep = new Sweep();
  readonly #thinBox = new Box();

  /** @param solid Objects that stop the camera. */
  constructor(
    public solid: Object3D[] = [],
    { seeThrough = [], ignore = [] }: { seeThrough?: Object3D[]; ignore?: Object3D[] } = {},
  ) {
    this.seeThrough = seeThrough;
    this.ignore = ignore;
  }

  get hasSeeThrough(): boolean {
    return this.#seeThroughMeshes.count > 0;
  }

  /** Finds the meshes, and where they are now. A camera calls it on each update. */
  prepare(): void {
    checkList('solid', this.solid);
    checkList('seeThrough', this.seeThrough);
    checkList('ignore', this.ignore);
    this.#gather(this.solid, this.seeThrough, this.#solidMeshes);
    this.#gather(this.seeThrough, this.solid, this.#seeThroughMeshes);
  }

  castRay(ray: Ray, hit: Hit<Obstacle>): boolean {
    const { center, halfExtents } = this.#thinBox;
    center.copy(ray.origin);
    halfExtents.x = halfExtents.y = halfExtents.z = ray.length * RAY_THICKNESS;
    this.#sweep.length = ray.length;
    this.#sweep.start(this.#thinBox, ray.direction);
    return this.#nearest(hit);
  }

  castBox(cast: BoxCast, hit: Hit<Obstacle>): boolean {
    this.#sweep.length = cast.length;
    this.#sweep.start(cast.shape, cast.direction);
    return this.#nearest(hit);
  }

  overlapBox(box: Box, hit: Hit<Obstacle>): boolean {
    this.#sweep.length = 0;
    this.#sweep.start(box, STILL);
    return this.#nearest(hit);
  }

  overlapSeeThrough(box: Box, found: (obstacle: Obstacle) => boolean): void {
    const sweep = this.#sweep;
    sweep.length = 0;
    sweep.start(box, STILL);
    const list = this.#seeThroughMeshes;
    list.cover(sweep.reach);
    for (let index = 0; index < list.nearbyCount; index++) {
      const body = list.nearby[index]!;
      if (sweep.hits(body) && !found(body.obstacle)) return;
    }
  }

  #nearest(hit: Hit<Obstacle>): boolean {
    const sweep = this.#sweep;
    const list = this.#solidMeshes;
    list.cover(sweep.reach);
    let isHit = false;
    for (let index = 0; index < list.nearbyCount; index++) {
      const body = list.nearby[index]!;
      if (!sweep.hits(body)) continue;
      hit.distance = sweep.length;
      hit.collider = body.obstacle;
      if (sweep.length === 0) return true;
      isHit = true;
    }
    return isHit;
  }

  #gather(roots: Object3D[], others: Object3D[], list: MeshList): void {
    list.clear();
    for (let index = 0; index < roots.length; index++) {
      const root = roots[index];
      // An object in both lists is see-through.
      if (list === this.#solidMeshes && others.includes(root)) continue;
      // The renderer has yet to do this for the frame that is about to be drawn.
      root.parent?.updateWorldMatrix(true, false);
      root.updateMatrixWorld(true);
      this.#visit(root, others, list);
    }
  }

  #visit(object: Object3D, others: Object3D[], list: MeshList): void {
    if (this.ignore.includes(object)) return;
    if (isCollidable(object)) list.add(object);
    const { children } = object;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      // What a camera carries, such as a weapon, moves with it and is never in its way.
      if (!('isCamera' in child) && !others.includes(child)) this.#visit(child, others, list);
    }
  }
}

function isCollidable(object: Object3D): object is Mesh {
  if (!('isMesh' in object)) return false;
  if ('isBatchedMesh' in object) {
    throw new TypeError(
      `cannot collide with the BatchedMesh '${object.name}': ignore it, and list meshes in its place`,
    );
  }
  // Only a shader knows where an InstancedBufferGeometry is drawn. Wide lines and particles are made of them.
  const { geometry } = object as Mesh;
  return geometry.attributes.position !== undefined && !('isInstancedBufferGeometry' in geometry);
}

function checkList(name: string, objects: Object3D[]): void {
  if (!Array.isArray(objects)) throw new TypeError(`${name} must be an array of three.js objects`);
  for (let index = 0; index < objects.length; index++) {
    if (objects[index]?.isObject3D !== true) throw new TypeError(`${name}[${index}] is not a three.js object`);
  }
}
