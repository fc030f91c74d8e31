import { Vector } from '../geometry.js';
import type { Box, BoxCast, Ray } from '../geometry.js';
import type { Hit, Physics } from '../physics.js';
import { closeGap } from './close-gap.js';
import type { RapierCollider, RapierModule, RapierWorld } from './engine.js';

// A cast that serves as an overlap. With a length of exactly 0 it would hit nothing.
const NUDGE = 1e-6;
const DOWN = new Vector().set(0, -1, 0);

/** Rapier's usual query filters, and the see-through colliders. They may change between frames. */
export interface RapierFilter<Collider, Body> {
  /** `QueryFilterFlags`. The default leaves out sensors. */
  flags?: number;
  /** Collision groups, as for any Rapier query. */
  groups?: number;
  excludeCollider?: Collider | undefined;
  /** Usually the character's body. */
  excludeRigidBody?: Body | undefined;
  /** Return false for a collider that the camera should ignore. */
  predicate?: (collider: Collider) => boolean;
  /** Return true for a collider to fade rather than to stop at. It may be a sensor, or be outside `groups`. */
  seeThrough?: (collider: Collider) => boolean;
}

/** Answers a camera's queries from a Rapier world, as it was after its last step. */
export class RapierPhysics<Collider extends RapierCollider, Body> implements Physics<Collider> {
  readonly fineCast = true;

  readonly #world: RapierWorld<Collider, Body>;
  readonly #withoutSensors: number;
  readonly #heightField: number;
  readonly #halfExtents = new Vector();
  readonly #cuboid: object;
  readonly #origin = new Vector();
  readonly #direction = new Vector();
  readonly #ray: object;
  #thrown: { exception: unknown } | null = null;

  constructor(
    rapier: RapierModule,
    world: RapierWorld<Collider, Body>,
    readonly filter: RapierFilter<NoInfer<Collider>, NoInfer<Body>> = {},
  ) {
    if (typeof rapier?.Cuboid !== 'function') throw new TypeError('the first argument must be the Rapier module');
    if (typeof world?.castShape !== 'function') throw new TypeError('the second argument must be a Rapier World');
    this.#world = world;
    this.#withoutSensors = rapier.QueryFilterFlags.EXCLUDE_SENSORS;
    this.#heightField = rapier.ShapeType.HeightField;
    this.#cuboid = Object.assign(new rapier.Cuboid(1, 1, 1), { halfExtents: this.#halfExtents });
    this.#ray = new rapier.Ray(this.#origin, this.#direction);
  }

  get hasSeeThrough(): boolean {
    return this.filter.seeThrough !== undefined;
  }

  castRay(ray: Ray, hit: Hit<Collider>): boolean {
    const { flags = this.#withoutSensors, groups, excludeCollider, excludeRigidBody } = this.filter;
    this.#origin.copy(ray.origin);
    this.#direction.copy(ray.direction);
    // prettier-ignore
    const found = this.#world.castRay(
      this.#ray, ray.length, true, flags, groups, excludeCollider, excludeRigidBody, this.#solidPredicate(),
    );
    this.#rethrow();
    if (found === null) return false;
    hit.distance = found.timeOfImpact;
    hit.collider = found.collider;
    return true;
  }

  castBox(cast: BoxCast, hit: Hit<Collider>): boolean {
    const { shape, direction, length } = cast;
    const { flags = this.#withoutSensors, groups, excludeCollider, excludeRigidBody } = this.filter;
    this.#halfExtents.copy(shape.halfExtents);
    // prettier-ignore
    const found = this.#world.castShape(
      shape.center, shape.rotation, direction, this.#cuboid, 0, length, true,
      flags, groups, excludeCollider, excludeRigidBody, this.#solidPredicate(),
    );
    this.#rethrow();
    if (found === null) return false;
    hit.distance = found.time_of_impact;
    hit.collider = found.collider;
    return closeGap(cast, hit, this);
  }

  overlapBox(box: Box, hit: Hit<Collider>): boolean {
    const { flags = this.#withoutSensors, groups, excludeCollider, excludeRigidBody } = this.filter;
    this.#halfExtents.copy(box.halfExtents);
    // prettier-ignore
    hit.collider = this.#world.intersectionWithShape(
      box.center, box.rotation, this.#cuboid, flags, groups, excludeCollider, excludeRigidBody, this.#solidPredicate(),
    );
    // Rapier's overlaps are blind to height fields, but its casts see them.
    // prettier-ignore
    hit.collider ??= this.#world.castShape(
      box.center, box.rotation, DOWN, this.#cuboid, 0, NUDGE, true,
      flags, groups, excludeCollider, excludeRigidBody, this.#isSolidHeightField,
    )?.collider ?? null;
    this.#rethrow();
    return hit.collider !== null;
  }

  overlapSeeThrough(box: Box, found: (collider: Collider) => boolean): void {
    const { excludeCollider, excludeRigidBody } = this.filter;
    this.#halfExtents.copy(box.halfExtents);
    // prettier-ignore
    this.#world.intersectionsWithShape(
      box.center, box.rotation, this.#cuboid, found,
      undefined, undefined, excludeCollider, excludeRigidBody, this.#isSeeThrough,
    );
    this.#rethrow();
  }

  /** Rapier swallows what a predicate throws, so it is kept here until the query returns. */
  #matches(collider: Collider, seeThrough: boolean): boolean {
    const { filter } = this;
    try {
      return (!filter.predicate || !!filter.predicate(collider)) && !!filter.seeThrough?.(collider) === seeThrough;
    } catch (exception) {
      this.#thrown ??= { exception };
      return false;
    }
  }

  readonly #isSolid = (collider: Collider): boolean => this.#matches(collider, false);
  readonly #isSolidHeightField = (collider: Collider): boolean =>
    collider.shapeType() === this.#heightField && this.#isSolid(collider);
  readonly #isSeeThrough = (collider: Collider): boolean => this.#matches(collider, true);

  #solidPredicate(): ((collider: Collider) => boolean) | undefined {
    return this.filter.predicate || this.filter.seeThrough ? this.#isSolid : undefined;
  }

  #rethrow(): void {
    const thrown = this.#thrown;
    this.#thrown = null;
    if (thrown) throw thrown.exception;
  }
}
