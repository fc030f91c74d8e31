// The parts of Rapier that the adapter uses. Nothing is imported from it, so the plain and -compat packages both fit.

import type { Rotation, Vector } from '../geometry.js';

/** What the adapter needs of the Rapier module. */
export interface RapierModule {
  Cuboid: new (x: number, y: number, z: number) => object;
  Ray: new (origin: Vector, direction: Vector) => object;
  QueryFilterFlags: { EXCLUDE_SENSORS: number };
  ShapeType: { HeightField: number };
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

export interface RapierCollider {
  shapeType(): number;
}
