import * as abi from '../generated/abi.js';
import { COLLIDER_BYTES, LISTED_COLLIDERS, wasm } from '../module.js';
import { ShapeStore } from './shape-store.js';
import type { Shape } from './shape.js';
import { writeTransform } from './transform.js';

/** Layers. A waiting instance is only a box round a shape that has not been copied yet. */
export const SOLID = 1;
export const SEE_THROUGH = 2;
const WAITING = 4;
const WAITING_MASK = BigInt(WAITING);

/** A shape with a place in a world. */
export class Instance<Collider = unknown> {
  /** @internal What the module reports for it. */
  number = 0;
  /** @internal Fractions from the start, so that the engine never changes how it stores them. */
  readonly matrix = Array<number>(16).fill(0.5);
  /** @internal Null while it is out of the world. */
  shape: Shape | null = null;
  /** @internal */
  isSeeThrough = false;
  /** @internal The module's name for it. 0 while it is out of the world, or has no size. */
  id = 0n;
  /** @internal The module's name for its shape. 0 while it waits. */
  shapeId = 0n;

  constructor(readonly collider: Collider) {}
}

/** @internal The instances in one of the module's worlds. */
export class InstanceStore<Collider> {
  readonly shapes: ShapeStore;
  seeThroughCount = 0;
  /** Set whenever an instance is added or changed. */
  hasChanged = false;

  readonly #world: number;
  readonly #byNumber: (Instance<Collider> | null)[] = [];
  readonly #freeNumbers: number[] = [];
  #waitingCount = 0;

  constructor(world: number) {
    this.#world = world;
    this.shapes = new ShapeStore(world);
  }

  has(instance: Instance<Collider>): boolean {
    return instance instanceof Instance && this.#byNumber[instance.number] === instance;
  }

  /** The instance whose number the module has written at an address. */
  read(address: number): Instance<Collider> {
    return this.#byNumber[wasm().view.getUint32(address, true)]!;
  }

  put(instance: Instance<Collider>, shape: Shape, matrix: ArrayLike<number>, isSeeThrough: boolean): void {
    if (shape !== instance.shape || isSeeThrough !== instance.isSeeThrough) {
      if (instance.shape !== null) this.remove(instance, shape !== instance.shape);
      instance.shape = shape;
      instance.isSeeThrough = isSeeThrough;
      instance.number = this.#freeNumbers.pop() ?? this.#byNumber.length;
      this.#byNumber[instance.number] = instance;
      if (isSeeThrough) this.seeThroughCount++;
      if (this.shapes.has(shape)) instance.shapeId = this.shapes.acquire(shape);
      else this.#waitingCount++;
    }
    this.hasChanged = true;
    for (let index = 0; index < 16; index++) instance.matrix[index] = matrix[index];
    this.#write(instance);
  }

  remove(instance: Instance<Collider>, isShapeReplaced: boolean): void {
    this.#erase(instance);
    if (instance.shapeId === 0n) this.#waitingCount--;
    else this.shapes.release(instance.shape!, isShapeReplaced);
    if (instance.isSeeThrough) this.seeThroughCount--;
    this.#byNumber[instance.number] = null;
    this.#freeNumbers.push(instance.number);
    instance.shape = null;
    instance.shapeId = 0n;
  }

  /** Copies the shapes that wait in an nf_box, up to about `mostTriangles`. True if none is left. */
  wakeTouching(region: number, mostTriangles: number): boolean {
    const module = wasm();
    const { exports, colliders, small } = module;
    const copiedBefore = this.shapes.copiedTriangles;
    while (this.#waitingCount > 0) {
      module.check(exports.nf_world_touching(this.#world, region, WAITING_MASK, colliders, LISTED_COLLIDERS, small));
      const count = module.view.getUint32(small, true);
      for (let index = 0; index < count && index < LISTED_COLLIDERS; index++) {
        if (this.shapes.copiedTriangles - copiedBefore >= mostTriangles) return false;
        this.#wake(this.read(colliders + COLLIDER_BYTES * index));
      }
      if (count <= LISTED_COLLIDERS) break;
    }
    return true;
  }

  wakeAll(): void {
    for (const instance of this.#byNumber) if (instance?.shapeId === 0n) this.#wake(instance);
  }

  #wake(instance: Instance<Collider>): void {
    instance.shapeId = this.shapes.acquire(instance.shape!);
    this.#waitingCount--;
    this.#write(instance);
  }

  #write(instance: Instance<Collider>): void {
    const module = wasm();
    const { view, exports, instance: at } = module;
    const shape = instance.shape!;
    const isWaiting = instance.shapeId === 0n;
    if (
      shape.isEmpty ||
      !writeTransform(view, at + abi.nf_instance.transform, instance.matrix, shape.bounds, isWaiting)
    ) {
      return this.#erase(instance);
    }
    view.setBigUint64(at + abi.nf_instance.shape, isWaiting ? this.shapes.cube : instance.shapeId, true);
    view.setUint32(
      at + abi.nf_instance.layers,
      isWaiting ? WAITING : instance.isSeeThrough ? SEE_THROUGH : SOLID,
      true,
    );
    view.setUint32(at + abi.nf_instance.collider, instance.number, true);
    const isNew = instance.id === 0n;
    const status = isNew
      ? exports.nf_world_add_instance(this.#world, at, module.small)
      : exports.nf_world_set_instance(this.#world, instance.id, at);
    // One stray vertex can make the box too large. Otherwise, what is refused is too small or too far away to be seen.
    if (status === abi.NF_ERROR_TRANSFORM) return isWaiting ? this.#wake(instance) : this.#erase(instance);
    module.check(status);
    if (isNew) instance.id = module.view.getBigUint64(module.small, true);
  }

  #erase(instance: Instance<Collider>): void {
    if (instance.id !== 0n) wasm().check(wasm().exports.nf_world_remove_instance(this.#world, instance.id));
    instance.id = 0n;
  }
}
