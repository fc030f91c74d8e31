import type { Camera, LOD, Object3D } from 'three';

import type { Box, BoxCast, Ray } from '../geometry.js';
import type { Hit, Physics } from '../physics.js';
import { World } from '../world/world.js';
import type { Obstacle } from './mesh-copy.js';
import { NodeTrail } from './scene-node.js';
import type { SceneNode } from './scene-node.js';

/**
 * Mirrors three.js meshes into nearface's own world, where they block from both sides of each triangle.
 *
 * The three lists hold objects with all that is below them, and may change between frames. Where they nest, the
 * innermost listed object decides. What is hidden below a solid object does not block, unless that object is hidden too:
 * it is then taken for a set of collision meshes.
 */
export class MeshPhysics implements Physics<Obstacle> {
  readonly exactCast = true;
  readonly exactOverlap = true;

  /** Objects that are reported for fading, and never push the camera. */
  seeThrough: Object3D[];
  /** Objects that the camera takes no notice of. */
  ignore: Object3D[];

  /** @internal The camera of the coming update, which chooses the levels of detail. */
  viewer: Camera | null = null;
  /** @internal The character that it follows, as found from its target and as it was named. */
  followed: Object3D | null = null;
  /** @internal */
  body: Object3D | null = null;

  readonly #world = new World<Obstacle>();
  readonly #known = new WeakMap<Object3D, SceneNode>();
  /** The nodes of the lists and of their ancestors, and those of the walks down from the lists. */
  readonly #listed = new NodeTrail(this.#known);
  readonly #walked = new NodeTrail(this.#known);
  readonly #lods: LOD[] = [];
  #lodCount = 0;
  #update = 0;
  #isSeeThrough = false;

  /** @param solid Objects that stop the camera. */
  constructor(
    public solid: Object3D[] = [],
    { seeThrough = [], ignore = [] }: { seeThrough?: Object3D[]; ignore?: Object3D[] } = {},
  ) {
    this.seeThrough = seeThrough;
    this.ignore = ignore;
  }

  get hasSeeThrough(): boolean {
    return this.#world.hasSeeThrough;
  }

  /** Catches up with the scene. A camera calls it on each update. */
  prepare(): void {
    this.#update++;
    this.#lodCount = 0;
    try {
      if (this.followed !== null) this.#markIgnored(this.followed);
      if (this.body !== null) this.#markIgnored(this.body);
      checkList('ignore', this.ignore);
      for (let index = 0; index < this.ignore.length; index++) this.#markIgnored(this.ignore[index]);
      this.#markListed('seeThrough', this.seeThrough);
      this.#markListed('solid', this.solid);
      // An object in both lists is see-through.
      this.#walkList(this.seeThrough, true);
      this.#walkList(this.solid, false);
    } finally {
      this.#listed.finish();
      this.#walked.finish(this.#removeIfUnvisited);
      this.#lods.length = this.#lodCount;
      this.viewer = this.followed = this.body = null;
    }
    this.#world.prepare();
  }

  /** Copies and indexes every mesh now, as for a loading screen. Otherwise that is done as a camera comes near. */
  buildAll(): void {
    this.prepare();
    this.#world.buildAll();
  }

  castRay(ray: Ray, hit: Hit<Obstacle>): boolean {
    return this.#world.castRay(ray, hit);
  }

  castBox(cast: BoxCast, hit: Hit<Obstacle>): boolean {
    return this.#world.castBox(cast, hit);
  }

  overlapBox(box: Box, hit: Hit<Obstacle>): boolean {
    return this.#world.overlapBox(box, hit);
  }

  overlapSeeThrough(box: Box, found: (obstacle: Obstacle) => boolean): void {
    this.#world.overlapSeeThrough(box, found);
  }

  /** @internal Whether a camera that has just moved will be shown another level of detail than the one it has met. */
  showsOtherLevels(viewer: Camera): boolean {
    for (let index = 0; index < this.#lods.length; index++) {
      const lod = this.#lods[index];
      const level = lod.getCurrentLevel();
      lod.update(viewer);
      if (lod.getCurrentLevel() !== level) return true;
    }
    return false;
  }

  /** Frees its memory now, rather than when it is collected. */
  dispose(): void {
    this.#world.dispose();
  }

  #markIgnored(object: Object3D): void {
    const node = this.#listed.next(object);
    node.listedAt = node.ignoredAt = this.#update;
  }

  #markListed(name: string, objects: Object3D[]): void {
    checkList(name, objects);
    for (let index = 0; index < objects.length; index++) this.#listed.next(objects[index]).listedAt = this.#update;
  }

  #walkList(roots: Object3D[], isSeeThrough: boolean): void {
    this.#isSeeThrough = isSeeThrough;
    let parent: SceneNode | null = null;
    for (let index = 0; index < roots.length; index++) {
      const root = roots[index];
      const node = this.#walked.next(root);
      if (node.ignoredAt === this.#update) this.#removeIfUnvisited(node);
      else if (node.visitedAt !== this.#update) {
        if (root.parent !== (parent?.object ?? null)) parent = this.#placeAncestor(root.parent);
        // A game may hide what has faded right out, and must still be told when to show it again.
        this.#visit(node, parent, isSeeThrough || !root.visible);
      }
    }
  }

  #placeAncestor(object: Object3D | null): SceneNode | null {
    if (object === null) return null;
    const node = this.#listed.next(object);
    node.place(this.#placeAncestor(object.parent));
    return node;
  }

  #visit(node: SceneNode, parent: SceneNode | null, takesHidden: boolean): void {
    const { object, copy } = node;
    const isSeeThrough = this.#isSeeThrough;
    node.visitedAt = this.#update;
    node.place(parent);
    if (copy !== null) {
      const isStale = node.revision !== node.copiedRevision || isSeeThrough !== node.copiedAsSeeThrough;
      copy.refresh(this.#world, node.matrixWorld, isSeeThrough, isStale);
      node.copiedRevision = node.revision;
      node.copiedAsSeeThrough = isSeeThrough;
    } else if (node.isLod) {
      this.#chooseLevel(object as LOD);
    }

    const { children } = object;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      if (!child.visible && (node.isLod || !takesHidden)) continue;
      const childNode = this.#walked.next(child);
      if (childNode.ignoredAt === this.#update) this.#removeIfUnvisited(childNode);
      else if (childNode.listedAt !== this.#update && !childNode.isCamera) this.#visit(childNode, node, takesHidden);
    }
  }

  /** Does what the renderer is about to. Its last choice may have been for another camera, such as a map's. */
  #chooseLevel(lod: LOD): void {
    if (this.viewer === null || !lod.autoUpdate) return;
    lod.updateWorldMatrix(true, false);
    lod.update(this.viewer);
    this.#lods[this.#lodCount++] = lod;
  }

  readonly #removeIfUnvisited = (node: SceneNode): void => {
    if (node.visitedAt === this.#update || node.copiedRevision === 0) return;
    node.copy!.remove(this.#world);
    node.copiedRevision = 0;
  };
}

function checkList(name: string, objects: Object3D[]): void {
  if (!Array.isArray(objects)) throw new TypeError(`${name} must be an array of three.js objects`);
  for (let index = 0; index < objects.length; index++) {
    if (objects[index]?.isObject3D !== true) throw new TypeError(`${name}[${index}] is not a three.js object`);
  }
}
