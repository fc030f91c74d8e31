// The three kinds of mesh, each copied into the world as instances. Only what has changed is written again.

import { Matrix4 } from 'three';
import type { BatchedMesh, InstancedMesh, Mesh } from 'three';

import { Instance } from '../world/instance-store.js';
import type { Shape } from '../world/shape.js';
import type { World } from '../world/world.js';
import { GeometryShapes } from './geometry-shapes.js';
import type { Range } from './geometry-shapes.js';

/** A mesh, or one instance of an InstancedMesh or a BatchedMesh. The same object names it on every frame. */
export interface Obstacle {
  readonly object: Mesh;
  readonly instanceId: number | undefined;
}

export interface MeshCopy {
  /** `isStale` says that the mesh has moved, has changed lists, or has been out of the world. */
  refresh(world: World<Obstacle>, matrixWorld: Matrix4, isSeeThrough: boolean, isStale: boolean): void;
  remove(world: World<Obstacle>): void;
}

export function copyOf(mesh: Mesh): MeshCopy {
  if ('isBatchedMesh' in mesh) return new BatchedCopy(mesh as BatchedMesh);
  return 'isInstancedMesh' in mesh ? new InstancedCopy(mesh as InstancedMesh) : new SingleCopy(mesh);
}

const matrix = new Matrix4();

class SingleCopy implements MeshCopy {
  readonly #mesh: Mesh;
  readonly #instance: Instance<Obstacle>;
  #shapes: GeometryShapes;
  #shape: Shape | null = null;

  constructor(mesh: Mesh) {
    this.#mesh = mesh;
    this.#instance = new Instance({ object: mesh, instanceId: undefined });
    this.#shapes = GeometryShapes.of(mesh.geometry);
  }

  refresh(world: World<Obstacle>, matrixWorld: Matrix4, isSeeThrough: boolean, isStale: boolean): void {
    const { geometry } = this.#mesh;
    if (geometry !== this.#shapes.geometry) this.#shapes = GeometryShapes.of(geometry);
    const shape = this.#shapes.whole();
    if (!isStale && shape === this.#shape) return;
    this.#shape = shape;
    if (shape === null) world.remove(this.#instance);
    else world.put(this.#instance, shape, matrixWorld.elements, isSeeThrough);
  }

  remove(world: World<Obstacle>): void {
    world.remove(this.#instance);
  }
}

/** What an InstancedMesh and a BatchedMesh have in common. */
abstract class ManyCopy<Many extends Mesh> {
  /** Each instance's own matrix, as it was last written. */
  protected matrices = new Float32Array(0);
  protected count = 0;
  readonly #instances: Instance<Obstacle>[] = [];

  constructor(protected readonly mesh: Many) {}

  remove(world: World<Obstacle>): void {
    this.resize(world, 0);
  }

  protected instance(index: number): Instance<Obstacle> {
    return this.#instances[index];
  }

  protected resize(world: World<Obstacle>, count: number): void {
    while (this.count > count) world.remove(this.#instances[--this.count]);
    while (this.#instances.length < count) {
      this.#instances.push(new Instance({ object: this.mesh, instanceId: this.#instances.length }));
    }
    if (this.matrices.length < 16 * count) {
      const larger = new Float32Array(Math.max(16 * count, 2 * this.matrices.length));
      larger.set(this.matrices);
      this.matrices = larger;
    }
    this.count = count;
  }

  /** Puts an instance in the world, with its own matrix taken from `matrix`. */
  protected put(
    world: World<Obstacle>,
    index: number,
    shape: Shape,
    matrixWorld: Matrix4,
    isSeeThrough: boolean,
  ): void {
    matrix.toArray(this.matrices, 16 * index);
    world.put(this.#instances[index], shape, matrix.premultiply(matrixWorld).elements, isSeeThrough);
  }
}

class InstancedCopy extends ManyCopy<InstancedMesh> implements MeshCopy {
  #shape: Shape | null = null;
  #attribute: InstancedMesh['instanceMatrix'] | null = null;
  #version = 0;

  refresh(world: World<Obstacle>, matrixWorld: Matrix4, isSeeThrough: boolean, isStale: boolean): void {
    const { geometry, instanceMatrix: attribute } = this.mesh;
    const shape = GeometryShapes.of(geometry).whole();
    const count = shape === null ? 0 : Math.min(this.mesh.count, attribute.count);
    const kept = isStale || shape !== this.#shape ? 0 : Math.min(count, this.count);
    const isEdited = attribute !== this.#attribute || attribute.version !== this.#version;
    this.resize(world, count);

    const [now, before] = [attribute.array, this.matrices];
    let index = isEdited ? firstChange(now, before, 0, kept) : kept;
    while (index < count) {
      matrix.fromArray(now, 16 * index);
      this.put(world, index++, shape!, matrixWorld, isSeeThrough);
      if (index < kept) index = firstChange(now, before, index, kept);
    }
    this.#shape = shape;
    this.#attribute = attribute;
    this.#version = attribute.version;
  }
}

/** The first matrix from `start` that differs, or else `end`. */
function firstChange(now: ArrayLike<number>, before: Float32Array, start: number, end: number): number {
  for (let at = 16 * start; at < 16 * end; at++) if (now[at] !== before[at]) return at >> 4;
  return end;
}

const range: Range = { start: 0, count: 0, vertexStart: 0, vertexCount: 0 };

class BatchedCopy extends ManyCopy<BatchedMesh> implements MeshCopy {
  refresh(world: World<Obstacle>, matrixWorld: Matrix4, isSeeThrough: boolean, isStale: boolean): void {
    const { mesh } = this;
    // No public method tells a deleted instance from a live one, except by throwing.
    const slots = (mesh as unknown as { _instanceInfo: { active: boolean }[] })._instanceInfo;
    const shapes = GeometryShapes.of(mesh.geometry);
    this.resize(world, slots.length);
    for (let index = 0; index < slots.length; index++) {
      const isDrawn = slots[index].active && mesh.getVisibleAt(index);
      if (isDrawn) mesh.getGeometryRangeAt(mesh.getGeometryIdAt(index), range as never);
      const shape = isDrawn ? shapes.part(range) : null;
      const instance = this.instance(index);
      if (shape === null) {
        world.remove(instance);
        continue;
      }
      mesh.getMatrixAt(index, matrix);
      let isSame = !isStale && shape === instance.shape;
      for (let at = 0; isSame && at < 16; at++) isSame = matrix.elements[at] === this.matrices[16 * index + at];
      if (!isSame) this.put(world, index, shape, matrixWorld, isSeeThrough);
    }
  }
}
