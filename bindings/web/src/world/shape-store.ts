import * as abi from '../generated/abi.js';
import { Vector } from '../geometry.js';
import { wasm } from '../module.js';
import { writeVector } from '../structs.js';
import type { Shape } from './shape.js';

/** An unused shape is kept for this many updates, so that a pool or a level of detail does not copy it again and again. */
const GRACE_UPDATES = 600;

interface Copy {
  readonly id: bigint;
  users: number;
  lastUsed: number;
}

/** @internal The shapes that have been copied into one of the module's worlds. */
export class ShapeStore {
  /** A solid cube of half size 1. */
  readonly cube: bigint;
  copiedTriangles = 0;

  readonly #world: number;
  readonly #copies = new Map<Shape, Copy>();
  #updates = 0;

  constructor(world: number) {
    this.#world = world;
    const at = blankShape(abi.NF_SHAPE_BOX);
    writeVector(wasm().view, at + abi.nf_shape.half_extents, new Vector().set(1, 1, 1));
    this.cube = this.#add();
  }

  has(shape: Shape): boolean {
    return this.#copies.has(shape);
  }

  /** The module's name for a shape, which is copied if need be. Follow it with `release`. */
  acquire(shape: Shape): bigint {
    let copy = this.#copies.get(shape);
    if (copy === undefined) this.#copies.set(shape, (copy = { id: this.#copy(shape), users: 0, lastUsed: 0 }));
    copy.users++;
    return copy.id;
  }

  /** A shape that has been replaced is not coming back. It gets no grace, or an animated one would pile up. */
  release(shape: Shape, isReplaced: boolean): void {
    const copy = this.#copies.get(shape)!;
    copy.lastUsed = this.#updates;
    if (--copy.users === 0 && isReplaced) this.#free(copy, shape);
  }

  /** Counts an update, and now and then frees what has not been used for long. */
  tick(): void {
    if (++this.#updates % (GRACE_UPDATES / 10) === 0) this.#copies.forEach(this.#freeIfIdle);
  }

  readonly #freeIfIdle = (copy: Copy, shape: Shape): void => {
    if (copy.users === 0 && this.#updates - copy.lastUsed > GRACE_UPDATES) this.#free(copy, shape);
  };

  #free(copy: Copy, shape: Shape): void {
    wasm().check(wasm().exports.nf_world_remove_shape(this.#world, copy.id));
    this.#copies.delete(shape);
  }

  #copy(shape: Shape): bigint {
    const module = wasm();
    const vertices = module.scratch(12 * shape.vertexCount + 4 * shape.indexCount);
    const indices = vertices + 12 * shape.vertexCount;
    const at = blankShape(abi.NF_SHAPE_MESH);
    const { view } = module;
    const indexCount = shape.copyTo(
      new Float32Array(view.buffer, vertices, 3 * shape.vertexCount),
      new Uint32Array(view.buffer, indices, shape.indexCount),
    );
    this.copiedTriangles += indexCount / 3;
    view.setUint32(at + abi.nf_shape.vertices, vertices, true);
    view.setUint32(at + abi.nf_shape.vertex_count, shape.vertexCount, true);
    view.setUint32(at + abi.nf_shape.indices, indices, true);
    view.setUint32(at + abi.nf_shape.index_count, indexCount, true);
    view.setUint32(at + abi.nf_shape.index_size, 4, true);
    return this.#add();
  }

  #add(): bigint {
    const module = wasm();
    module.check(module.exports.nf_world_add_shape(this.#world, module.shape, module.small));
    return module.view.getBigUint64(module.small, true);
  }
}

function blankShape(kind: number): number {
  const module = wasm();
  module.check(module.exports.nf_shape_init(module.shape, abi.SIZE_OF.nf_shape));
  module.view.setUint32(module.shape + abi.nf_shape.kind, kind, true);
  return module.shape;
}
