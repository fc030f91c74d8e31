import type { Camera, Object3D } from 'three';

import type { Box, BoxCast, Ray } from '../geometry.js';
import type { Hit, Physics } from '../physics.js';
import { World } from '../world/world.js';
import type { Obstacle } from './mesh-copy.js';
import { checkList } from './roots.js';
import { SceneMirror } from './scene-mirror.js';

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
  readonly #mirror = new SceneMirror(this.#world);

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
    const { viewer, followed, body, ignore } = this;
    this.viewer = this.followed = this.body = null;
    checkList('ignore', ignore);
    for (let index = 0; index < ignore.length; index++) this.#mirror.ignore(ignore[index]);
    if (followed !== null) this.#mirror.ignore(followed);
    if (body !== null) this.#mirror.ignore(body);
    this.#mirror.catchUp(this.solid, this.seeThrough, viewer);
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

  /** @internal */
  showsOtherLevels(viewer: Camera): boolean {
    return this.#mirror.showsOtherLevels(viewer);
  }

  /** Frees its memory now, rather than when it is collected. */
  dispose(): void {
    this.#world.dispose();
  }
}
