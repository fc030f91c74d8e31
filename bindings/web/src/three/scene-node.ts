import { Matrix4 } from 'three';
import type { Mesh, Object3D } from 'three';

import { copyOf } from './mesh-copy.js';
import type { MeshCopy } from './mesh-copy.js';

const next = new Matrix4();
let lastRevision = 0;

/**
 * What is remembered of one object. The renderer has yet to update its world matrix for the coming frame, and doing so
 * for every object would cost several times as much as seeing that it has not moved.
 */
export class SceneNode {
  /** Changes with `matrixWorld`, to a number that no node has had. */
  revision = 0;
  /** The revision that the world has, and the list that it was under. 0 while it is out of the world. */
  copiedRevision = 0;
  copiedAsSeeThrough = false;
  /** The last updates on which it was in a list, was ignored, and was copied. */
  listedAt = 0;
  ignoredAt = 0;
  visitedAt = 0;
  readonly copy: MeshCopy | null;
  readonly isLod: boolean;
  /** What a camera carries, such as a weapon, moves with it and is never in its way. */
  readonly isCamera: boolean;

  #parentRevision = -1;
  readonly #pose = [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];
  readonly matrixWorld = new Matrix4();

  constructor(readonly object: Object3D) {
    this.copy = 'isMesh' in object ? copyOf(object as Mesh) : null;
    this.isLod = 'isLOD' in object;
    this.isCamera = 'isCamera' in object;
  }

  /** Brings `matrixWorld` up to date. The parent's must be so already. */
  place(parent: SceneNode | null): void {
    const { object } = this;
    const parentRevision = parent === null ? 0 : parent.revision;
    const isPlain = object.matrixAutoUpdate && object.matrixWorldAutoUpdate && !object.pivot;
    if (isPlain && parentRevision === this.#parentRevision && this.#hasSamePose()) return;

    this.#parentRevision = isPlain ? parentRevision : -1;
    this.#rememberPose();
    if (object.matrixAutoUpdate) object.updateMatrix();
    if (!object.matrixWorldAutoUpdate) next.copy(object.matrixWorld);
    else if (parent === null) next.copy(object.matrix);
    else next.multiplyMatrices(parent.matrixWorld, object.matrix);
    if (this.revision !== 0 && next.equals(this.matrixWorld)) return;
    this.matrixWorld.copy(next);
    this.revision = ++lastRevision;
  }

  #hasSamePose(): boolean {
    const { position, quaternion, scale } = this.object;
    const pose = this.#pose;
    // prettier-ignore
    return (
      position.x === pose[0] && position.y === pose[1] && position.z === pose[2] &&
      quaternion.x === pose[3] && quaternion.y === pose[4] && quaternion.z === pose[5] && quaternion.w === pose[6] &&
      scale.x === pose[7] && scale.y === pose[8] && scale.z === pose[9]
    );
  }

  #rememberPose(): void {
    const { position, quaternion, scale } = this.object;
    position.toArray(this.#pose, 0);
    quaternion.toArray(this.#pose, 3);
    scale.toArray(this.#pose, 7);
  }
}

/**
 * The nodes that a walk meets, in order. Walks mostly repeat, so the node that came next last time saves a look-up. The
 * arrays shrink only with the scene, since growing them again would allocate.
 */
export class NodeTrail {
  readonly #known: WeakMap<Object3D, SceneNode>;
  readonly #nodes: SceneNode[] = [];
  readonly #displaced: SceneNode[] = [];
  #count = 0;

  constructor(known: WeakMap<Object3D, SceneNode>) {
    this.#known = known;
  }

  next(object: Object3D): SceneNode {
    const at = this.#count++;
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
    while (this.#nodes.length > this.#count) this.#displaced.push(this.#nodes.pop()!);
    for (let node = this.#displaced.pop(); node !== undefined; node = this.#displaced.pop()) displaced?.(node);
    this.#count = 0;
  }
}
