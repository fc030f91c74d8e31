// Queries a Rapier world. It imports nothing from Rapier, so that it serves the plain and the -compat packages alike.

import { Vector } from './geometry.js';
import type { Box, BoxCast, Ray, Rotation } from './geometry.js';
import type { Hit, Physics } from './physics.js';

/** What the adapter needs of the Rapier module. */
export interface RapierModule {
  Cuboid: new (x: number, y: number, z: number) => object;
  Ray: new (origin: Vector, direction: Vector) => object;
  QueryFilterFlags: { EXCLUDE_SENSORS: number };
}

type FilterArguments<Collider, Body> = [
  flags?: number,
  groups?: number,
  excludeCollider?: Collider | undefined,
  excludeRigidBody?: Body | undefined,
  predicate?: (collider: Collider) => boolean,
];

/** What the adapter needs of a Rapier world. */
export interface RapierWorld<Collider, Body> {
  castRay(
    ray: object,
    length: number,
    solid: boolean,
    ...filter: FilterArguments<Collider, Body>
  ): { collider: Collider; timeOfImpact: number } | null;
  castShape(
    position: Vector,
    rotation: Rotation,
    direction: Vector,
    shape: object,
    targetDistance: number,
    length: number,
    stopAtPenetration: boolean,
    ...filter: FilterArguments<Collider, Body>
  ): { collider: Collider; time_of_impact: number } | null;
  intersectionWithShape(
    position: Vector,
    rotation: Rotation,
    shape: object,
    ...filter: FilterArguments<Collider, Body>
  ): Collider | null;
  intersectionsWithShape(
    position: Vector,
    rotation: Rotation,
    shape: object,
    callback: (collider: Collider) => boolean,
    ...filter: FilterArguments<Collider, Body>
  ): void;
}

/** Rapier's usual query filters, and the see-through colliders. They may change between frames. */
export interface RapierFilter<Collider, Body> {
  /** `QueryFilterFlags`. The default leaves out sensors. */
  flags?: number;
  /** Collision groups, as for any Rapier query. */
  groups?: number;
  excludeCollider?: Collider;
  /** Usually the character's body. */
  excludeRigidBody?: Body;
  /** Return false for a collider that the camera should ignore. */
  predicate?: (collider: Collider) => boolean;
  /** Return true for a collider to fade rather than to stop at. It may be a sensor, or be outside `groups`. */
  seeThrough?: (collider: Collider) => boolean;
}

/** Answers a camera's queries from a Rapier world, as it was after its last step. */
export class RapierPhysics<Collider, Body> implements Physics<Collider> {
  readonly fineCast = true;

  readonly #world: RapierWorld<Collider, Body>;
  readonly #withoutSensors: number;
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

  castBox({ shape, direction, length }: BoxCast, hit: Hit<Collider>): boolean {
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
    return true;
  }

  overlapBox(box: Box, hit: Hit<Collider>): boolean {
    const { flags = this.#withoutSensors, groups, excludeCollider, excludeRigidBody } = this.filter;
    this.#halfExtents.copy(box.halfExtents);
    // prettier-ignore
    hit.collider = this.#world.intersectionWithShape(
      box.center, box.rotation, this.#cuboid, flags, groups, excludeCollider, excludeRigidBody, this.#solidPredicate(),
    );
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
