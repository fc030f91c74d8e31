import { Matrix4 } from 'three';
import type { Mesh, Object3D } from 'three';

import { copyOf } from './mesh-copy.js';
import type { MeshCopy } from './mesh-copy.js';

const next = new Matrix4();
let lastRevision = 0;

/** What is remembered of one object. */
export class SceneNode {
  /** Changes with `matrixWorld`, to a number that no node has had. */
  revision = 0;
  /** The revision that the world has, and the list that it was under. 0 while it is out of the world. */
  copiedRevision = 0;
  copiedAsSeeThrough = false;
  /** The last updates on which it was ignored, and was copied. */
  ignoredAt = 0;
  visitedAt = 0;
  /** The step of the walk at which it has a snapshot, or -1. */
  step = -1;
  readonly copy: MeshCopy | null;
  readonly isLod: boolean;
  /** What a camera carries, such as a weapon, moves with it and is never in its way. */
  readonly isCamera: boolean;
  /** The object's own is a frame old, since the renderer has yet to update it. */
  readonly matrixWorld = new Matrix4();

  constructor(readonly object: Object3D) {
    this.copy = 'isMesh' in object ? copyOf(object as Mesh) : null;
    this.isLod = 'isLOD' in object;
    this.isCamera = 'isCamera' in object;
  }

  /** Brings `matrixWorld` up to date. The parent's must be so already. */
  place(parent: SceneNode | null): void {
    const { object } = this;
    if (object.matrixAutoUpdate) object.updateMatrix();
    if (!object.matrixWorldAutoUpdate) next.copy(object.matrixWorld);
    else if (parent === null) next.copy(object.matrix);
    else next.multiplyMatrices(parent.matrixWorld, object.matrix);
    if (this.revision !== 0 && next.equals(this.matrixWorld)) return;
    this.matrixWorld.copy(next);
    this.revision = ++lastRevision;
  }
}

/**
 * The nodes that a walk meets, in order. Walks mostly repeat, so the node that came next last time saves a look-up. The
 * arrays shrink only with the scene, since growing them again would allocate.
 */
export class NodeTrail {
  /** How many nodes the walk has met so far. */
  step = 0;

  readonly #known: WeakMap<Object3D, SceneNode>;
  readonly #nodes: SceneNode[] = [];
  readonly #displaced: SceneNode[] = [];

  constructor(known: WeakMap<Object3D, SceneNode>) {
    this.#known = known;
  }

  next(object: Object3D): SceneNode {
    const at = this.step++;
    if (at < this.#nodes.length) {
      if (this.#nodes[at].object === object) return this.#nodes[at];
      this.#displaced.push(this.#nodes[at]);
    }
    let node = this.#known.get(object);
    if (node === undefined) this.#known.set(object, (node = new SceneNode(object)));
    return (this.#nodes[at] = node);
  }

  /** Ends a walk. Calls back for each node that has lost its place, although it may have found another. */
  finish(displaced?: (node: SceneNode) => void): void {
    while (this.#nodes.length > this.step) this.#displaced.push(this.#nodes.pop()!);
    for (let node = this.#displaced.pop(); node !== undefined; node = this.#displaced.pop()) displaced?.(node);
    this.step = 0;
  }
}
