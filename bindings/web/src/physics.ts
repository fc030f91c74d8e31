import type { Box, BoxCast, Ray, SphereCast } from './geometry.js';

/** What a query fills in when it returns true. */
export class Hit<Collider> {
  /** How far the ray or box travelled: not a fraction, and not the distance to the contact point. */
  distance = 0;
  /** Any value that names what was hit. It comes back in the placement, and is compared with `===`. */
  collider: Collider | null = null;
}

/**
 * A scene that can be queried. Every member is optional, but the promise needs `overlapBox`, `castBox` or `castSphere`.
 *
 * A query returns true for a hit and false for a miss. If it throws, it counts as failed, so the camera does not move
 * out, and `update` throws the same exception afterwards. Its arguments are reused, so do not keep them.
 * Leave out triggers and the followed character.
 */
export interface Physics<Collider = unknown> {
  /** Box casts are never early, late or missed, and a start in contact is a hit at 0. Saves every check. */
  readonly exactCast?: boolean;
  /** Box overlaps see everything that a cast or a ray would. */
  readonly exactOverlap?: boolean;
  /** Box casts do not round their distance down. */
  readonly fineCast?: boolean;
  /** False while there are no see-through colliders, which saves the queries for them. */
  readonly hasSeeThrough?: boolean;

  /** Called once before the queries of each update. */
  prepare?(): void;
  /** Finds the nearest hit along a ray. */
  castRay?(ray: Ray, hit: Hit<Collider>): boolean;
  /** Finds the nearest hit of a moving box. */
  castBox?(cast: BoxCast, hit: Hit<Collider>): boolean;
  /** For an engine that has no box queries: finds the nearest hit of a moving sphere. A start in contact is a hit. */
  castSphere?(cast: SphereCast, hit: Hit<Collider>): boolean;
  /** Finds any one collider that touches a box. */
  overlapBox?(box: Box, hit: Hit<Collider>): boolean;
  /** Calls `found` for each see-through collider that touches a box, until it returns false. The others skip these. */
  overlapSeeThrough?(box: Box, found: (collider: Collider) => boolean): void;
}
