import * as abi from '../generated/abi.js';
import { BoxCast } from '../geometry.js';
import type { Box, Ray } from '../geometry.js';
import { COLLIDER_BYTES, NearfaceError, wasm } from '../module.js';
import type { Hit, Physics } from '../physics.js';
import { Instance, InstanceStore } from './instance-store.js';
import { Loader } from './loader.js';
import { Queries } from './queries.js';
import { Shape } from './shape.js';

// A ray is a cast with no size, and an overlap is one with no length.
const thin = new BoxCast();
const still = new BoxCast();

const dropped = new FinalizationRegistry<number>((handle) => wasm().exports.nf_world_destroy(handle));

/** Meshes that nearface queries by itself, exactly. They may be added, moved and removed between frames. */
export class World<Collider = unknown> implements Physics<Collider> {
  readonly exactCast = true;
  readonly exactOverlap = true;

  readonly #instances: InstanceStore<Collider>;
  readonly #loader: Loader;
  readonly #queries: Queries;
  #handle: number;

  constructor() {
    const module = wasm();
    module.check(module.exports.nf_world_create(module.small, 0, 0));
    this.#handle = module.view.getUint32(module.small, true);
    dropped.register(this, this.#handle, this);
    this.#instances = new InstanceStore(this.#handle);
    this.#loader = new Loader(this.#handle, this.#instances);
    this.#queries = new Queries(this.#handle);
  }

  get hasSeeThrough(): boolean {
    return this.#instances.seeThroughCount > 0;
  }

  /**
   * @param matrix 16 numbers, with the translation at 12, 13 and 14, as in three.js and Babylon.js.
   * @param collider Any value that names it in a placement.
   */
  add(shape: Shape, matrix: ArrayLike<number>, collider: Collider, { seeThrough = false } = {}): Instance<Collider> {
    if (!(shape instanceof Shape)) throw new TypeError('shape must be a Shape');
    checkMatrix(matrix);
    const instance = new Instance(collider);
    this.put(instance, shape, matrix, seeThrough);
    return instance;
  }

  move(instance: Instance<Collider>, matrix: ArrayLike<number>): void {
    if (!this.#instances.has(instance)) {
      throw new NearfaceError('this instance is not in this world', abi.NF_ERROR_STALE_HANDLE);
    }
    checkMatrix(matrix);
    this.put(instance, instance.shape!, matrix, instance.isSeeThrough);
  }

  /** A second call does nothing. */
  remove(instance: Instance<Collider>): void {
    if (this.#handle !== 0 && this.#instances.has(instance)) this.#instances.remove(instance, false);
  }

  /** @internal Adds an instance, or changes it in any way. A matrix that draws nothing blocks nothing. */
  put(instance: Instance<Collider>, shape: Shape, matrix: ArrayLike<number>, isSeeThrough: boolean): void {
    this.#checkAlive();
    this.#instances.put(instance, shape, matrix, isSeeThrough);
  }

  /** Copies and indexes every mesh now, as for a loading screen. Otherwise that is done as a camera comes near. */
  buildAll(): void {
    this.#checkAlive();
    this.#loader.loadAll();
  }

  prepare(): void {
    this.#checkAlive();
    this.#instances.shapes.tick();
    this.#loader.loadAhead();
  }

  castRay(ray: Ray, hit: Hit<Collider>): boolean {
    thin.shape.center.copy(ray.origin);
    thin.direction.copy(ray.direction);
    thin.length = ray.length;
    return this.#queries.castRay(this.#loaded(thin)) && this.#readHit(hit);
  }

  castBox(cast: BoxCast, hit: Hit<Collider>): boolean {
    return this.#queries.castBox(this.#loaded(cast)) && this.#readHit(hit);
  }

  overlapBox(box: Box, hit: Hit<Collider>): boolean {
    return this.#queries.overlapBox(this.#loaded(standing(box))) && this.#readHit(hit);
  }

  overlapSeeThrough(box: Box, found: (collider: Collider) => boolean): void {
    const count = this.#queries.overlapSeeThrough(this.#loaded(standing(box)));
    for (let index = 0; index < count; index++) {
      if (!found(this.#instances.read(wasm().colliders + COLLIDER_BYTES * index).collider)) return;
    }
  }

  /** Frees its memory now, rather than when it is collected. A second call does nothing. */
  dispose(): void {
    wasm().check(wasm().exports.nf_world_destroy(this.#handle));
    dropped.unregister(this);
    this.#handle = 0;
  }

  #loaded(cast: BoxCast): BoxCast {
    this.#checkAlive();
    this.#loader.loadFor(cast);
    return cast;
  }

  #readHit(hit: Hit<Collider>): true {
    const { view, hit: at } = wasm();
    hit.distance = view.getFloat64(at + abi.nf_hit.distance, true);
    hit.collider = this.#instances.read(at + abi.nf_hit.collider).collider;
    return true;
  }

  #checkAlive(): void {
    if (this.#handle === 0) throw new NearfaceError('this world has been disposed', abi.NF_ERROR_NULL_POINTER);
  }
}

function standing({ center, halfExtents, axisX, axisY, axisZ }: Box): BoxCast {
  const { shape } = still;
  shape.center.copy(center);
  shape.halfExtents.copy(halfExtents);
  shape.axisX.copy(axisX);
  shape.axisY.copy(axisY);
  shape.axisZ.copy(axisZ);
  return still;
}

function checkMatrix(matrix: ArrayLike<number>): void {
  if (matrix?.length !== 16) throw new TypeError('matrix must be an array of 16 numbers');
  for (let index = 0; index < 16; index++) {
    if (!Number.isFinite(matrix[index])) throw new RangeError(`matrix[${index}] is ${matrix[index]}`);
  }
}
