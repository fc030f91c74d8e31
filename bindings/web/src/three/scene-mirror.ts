import type { Camera, LOD, Object3D } from 'three';

import type { World } from '../world/world.js';
import type { Obstacle } from './mesh-copy.js';
import { Roots } from './roots.js';
import { NodeTrail } from './scene-node.js';
import type { SceneNode } from './scene-node.js';
import { Snapshots } from './snapshots.js';

/** Walks a scene on each update, and writes what has changed into a world. */
export class SceneMirror {
  readonly #world: World<Obstacle>;
  readonly #roots = new Roots();
  readonly #known = new WeakMap<Object3D, SceneNode>();
  readonly #walked = new NodeTrail(this.#known);
  /** The nodes that are met outside the walk: the ignored ones, and the ancestors of roots. */
  readonly #others = new NodeTrail(this.#known);
  readonly #snapshots = new Snapshots();
  readonly #lods: LOD[] = [];
  #lodCount = 0;
  #update = 1;
  #viewer: Camera | null = null;
  #isSeeThrough = false;

  constructor(world: World<Obstacle>) {
    this.#world = world;
  }

  /** Leaves an object out of the next `catchUp`. */
  ignore(object: Object3D): void {
    this.#others.next(object).ignoredAt = this.#update;
    this.#dropSnapshot(object);
  }

  /** `viewer` chooses the levels of detail. */
  catchUp(solid: Object3D[], seeThrough: Object3D[], viewer: Camera | null): void {
    this.#viewer = viewer;
    this.#lodCount = 0;
    try {
      this.#roots.read(solid, seeThrough, this.#dropSnapshot);
      this.#walkRoots(this.#roots.seeThrough, true);
      this.#walkRoots(this.#roots.solid, false);
    } finally {
      this.#snapshots.keep(this.#walked.step);
      this.#walked.finish(this.#removeIfUnvisited);
      this.#others.finish();
      this.#lods.length = this.#lodCount;
      this.#update++;
    }
  }

  /** Whether a camera that has just moved will be shown another level of detail than the one that it has met. */
  showsOtherLevels(viewer: Camera): boolean {
    for (let index = 0; index < this.#lods.length; index++) {
      const lod = this.#lods[index];
      const level = lod.getCurrentLevel();
      lod.update(viewer);
      if (lod.getCurrentLevel() !== level) return true;
    }
    return false;
  }

  #walkRoots(roots: Object3D[], isSeeThrough: boolean): void {
    this.#isSeeThrough = isSeeThrough;
    let parent: SceneNode | null = null;
    for (let index = 0; index < roots.length; index++) {
      const { parent: above } = roots[index];
      if (above !== (parent?.object ?? null)) parent = this.#placeAncestor(above);
      const context = this.#context(parent, true);
      const unchanged = this.#passUnchanged(roots, index, parent, context, true);
      if (unchanged > 0) index += unchanged - 1;
      const root = roots[index];
      const node = this.#walked.next(root);
      // A game may hide what has faded right out, and must still be told when to show it again.
      if (unchanged > 0 || this.#refresh(node, parent, context, true))
        this.#walkChildren(node, isSeeThrough || !root.visible);
    }
  }

  #walkChildren(parent: SceneNode, takesHidden: boolean): void {
    const { children } = parent.object;
    const context = this.#context(parent, false);
    const showsAll = takesHidden && !parent.isLod;
    for (let index = 0; index < children.length; index++) {
      const unchanged = this.#passUnchanged(children, index, parent, context, showsAll);
      if (unchanged > 0) index += unchanged - 1;
      else if (this.#roots.all.has(children[index])) continue;
      // What is hidden has a step too, so that a pool does not put all that follows it out of order.
      const node = this.#walked.next(children[index]);
      const counts = (showsAll || node.object.visible) && !node.isCamera;
      if (unchanged > 0 || this.#refresh(node, parent, context, counts)) this.#walkChildren(node, takesHidden);
    }
  }

  /** Returns how many objects from `first` are unchanged, and steps up to the last, which alone may have children. */
  #passUnchanged(
    objects: Object3D[],
    first: number,
    parent: SceneNode | null,
    context: number,
    showsAll: boolean,
  ): number {
    const walked = this.#walked;
    const above = parent?.object ?? null;
    const count = this.#snapshots.countMatches(objects, first, walked.step, above, context, showsAll);
    if (count > 0) walked.step += count - 1;
    return count;
  }

  /** Writes the node of the last step into the world, or takes it out. Returns true if it is in. */
  #refresh(node: SceneNode, parent: SceneNode | null, context: number, counts: boolean): boolean {
    const step = this.#walked.step - 1;
    this.#snapshots.drop(step);
    if (!counts || node.ignoredAt === this.#update) {
      this.#removeIfUnvisited(node);
      return false;
    }
    const isSeeThrough = this.#isSeeThrough;
    node.visitedAt = this.#update;
    node.place(parent);
    if (node.isLod) this.#chooseLevel(node.object as LOD);
    if (node.copy !== null) {
      const isStale = node.revision !== node.copiedRevision || isSeeThrough !== node.copiedAsSeeThrough;
      node.copy.refresh(this.#world, node.matrixWorld, isSeeThrough, isStale);
      node.copiedRevision = node.revision;
      node.copiedAsSeeThrough = isSeeThrough;
    }
    node.step = step;
    this.#snapshots.take(step, node.object, context);
    return true;
  }

  /** A number for all that an object takes from above it. */
  #context(parent: SceneNode | null, isRoot: boolean): number {
    return 4 * (parent?.revision ?? 0) + (isRoot ? 2 : 0) + (this.#isSeeThrough ? 1 : 0);
  }

  #placeAncestor(object: Object3D | null): SceneNode | null {
    if (object === null) return null;
    const node = this.#others.next(object);
    node.place(this.#placeAncestor(object.parent));
    return node;
  }

  /** Does what the renderer is about to. Its last choice may have been for another camera, such as a map's. */
  #chooseLevel(lod: LOD): void {
    if (this.#viewer === null || !lod.autoUpdate) return;
    lod.updateWorldMatrix(true, false);
    lod.update(this.#viewer);
    this.#lods[this.#lodCount++] = lod;
  }

  readonly #dropSnapshot = (object: Object3D): void => {
    const node = this.#known.get(object);
    if (node === undefined || node.step < 0) return;
    this.#snapshots.drop(node.step);
    node.step = -1;
  };

  readonly #removeIfUnvisited = (node: SceneNode): void => {
    if (node.visitedAt === this.#update || node.copiedRevision === 0) return;
    node.copy!.remove(this.#world);
    node.copiedRevision = 0;
  };
}
