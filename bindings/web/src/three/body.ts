import { Matrix4 } from 'three';
import type { InstancedMesh, Mesh } from 'three';

import { TriangleTree } from './triangle-tree.js';

/** A mesh, or one instance of an InstancedMesh. The same object names it on every frame. */
export interface Obstacle {
  readonly object: Mesh;
  readonly instanceId: number | undefined;
}

/** A triangle tree, placed in the world. */
export class Body {
  /** In the order of Matrix4.elements. */
  readonly matrix = new Float64Array(16);
  /** The rows that undo the matrix's rotation, scale and shear. */
  readonly inverse = new Float64Array(9);
  /** A scale of 0 on one axis leaves a sheet, which has no inverse. */
  isFlat = false;
  /** The centre and the half size in world space. */
  readonly bounds = new Float64Array(6);

  constructor(
    readonly obstacle: Obstacle,
    public tree: TriangleTree,
  ) {}

  place(tree: TriangleTree, { elements }: Matrix4): void {
    const { matrix: m, inverse, bounds } = this;
    this.tree = tree;
    for (let at = 0; at < 16; at++) m[at] = elements[at];

    let size = 0;
    for (let row = 0; row < 3; row++) {
      const a = 4 * ((row + 1) % 3);
      const b = 4 * ((row + 2) % 3);
      inverse[3 * row] = m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1];
      inverse[3 * row + 1] = m[a + 2] * m[b] - m[a] * m[b + 2];
      inverse[3 * row + 2] = m[a] * m[b + 1] - m[a + 1] * m[b];
      size += Math.abs(inverse[3 * row]) + Math.abs(inverse[3 * row + 1]) + Math.abs(inverse[3 * row + 2]);
    }
    const determinant = m[0] * inverse[0] + m[1] * inverse[1] + m[2] * inverse[2];
    this.isFlat = Math.abs(determinant) <= 1e-9 * size ** 1.5;
    for (let at = 0; at < 9; at++) inverse[at] = this.isFlat ? 0 : inverse[at] / determinant;

    // Scaling to a point is the usual way to hide an instance. Nothing is drawn then, so nothing may block.
    const own = tree.bounds;
    const isDrawn = size > 0 && own[3] >= 0 && Number.isFinite(size + m[12] + m[13] + m[14]);
    for (let axis = 0; axis < 3; axis++) {
      const x = m[axis], y = m[4 + axis], z = m[8 + axis]; // prettier-ignore
      bounds[axis] = isDrawn ? x * own[0] + y * own[1] + z * own[2] + m[12 + axis] : 0;
      bounds[3 + axis] = isDrawn ? Math.abs(x) * own[3] + Math.abs(y) * own[4] + Math.abs(z) * own[5] : -Infinity;
    }
  }
}

const instanceMatrix = new Matrix4();

/** The bodies of one mesh: one, or one for each instance. They are placed again only when something has changed. */
export class MeshBodies {
  /** Only the first `count` are in use. */
  readonly bodies: Body[] = [];
  count = 0;
  /** The centre and the half size of them all, in world space. */
  readonly bounds = new Float64Array(6);
  /** A copy of each body's bounds, side by side, so that thousands of instances are quick to scan. */
  boundsOfEach = new Float64Array(6);

  readonly #mesh: Mesh;
  readonly #matrixWorld = new Matrix4();
  #tree: TriangleTree | null = null;
  #treeRevision = 0;
  #instances: InstancedMesh['instanceMatrix'] | null = null;
  #instancesVersion = 0;

  constructor(mesh: Mesh) {
    this.#mesh = mesh;
  }

  refresh(): void {
    const mesh = this.#mesh;
    const instanced = 'isInstancedMesh' in mesh ? (mesh as InstancedMesh) : null;
    const instances = instanced?.instanceMatrix ?? null;
    const count = instanced ? Math.min(instanced.count, instanced.instanceMatrix.count) : 1;
    const tree = TriangleTree.of(mesh.geometry);
    if (
      tree === this.#tree &&
      tree.revision === this.#treeRevision &&
      count === this.count &&
      instances === this.#instances &&
      (instances?.version ?? 0) === this.#instancesVersion &&
      mesh.matrixWorld.equals(this.#matrixWorld)
    ) {
      return;
    }
    this.#tree = tree;
    this.#treeRevision = tree.revision;
    this.count = count;
    this.#instances = instances;
    this.#instancesVersion = instances?.version ?? 0;
    this.#matrixWorld.copy(mesh.matrixWorld);

    if (this.boundsOfEach.length < 6 * count) this.boundsOfEach = new Float64Array(6 * instances!.count);
    for (let index = 0; index < count; index++) {
      this.bodies[index] ??= new Body({ object: mesh, instanceId: instanced ? index : undefined }, tree);
      if (instances) instanceMatrix.fromArray(instances.array, 16 * index).premultiply(mesh.matrixWorld);
      this.bodies[index].place(tree, instances ? instanceMatrix : mesh.matrixWorld);
      this.boundsOfEach.set(this.bodies[index].bounds, 6 * index);
    }
    this.#joinBounds();
  }

  #joinBounds(): void {
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let index = 0; index < this.count; index++) {
        const at = 6 * index + axis;
        low = Math.min(low, this.boundsOfEach[at] - this.boundsOfEach[at + 3]);
        high = Math.max(high, this.boundsOfEach[at] + this.boundsOfEach[at + 3]);
      }
      this.bounds[axis] = low <= high ? (low + high) / 2 : 0;
      this.bounds[3 + axis] = (high - low) / 2;
    }
  }
}
