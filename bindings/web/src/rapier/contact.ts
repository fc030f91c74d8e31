import { Box } from '../geometry.js';
import type { BoxCast, VectorLike } from '../geometry.js';
import type { Hit, Physics } from '../physics.js';

/** The contact is found to this share of the cast's length: 1 mm in 4 m. */
const PRECISION = 1 / 4096;
/** A box that skims a surface could take many more. Stopping early is safe. */
const MOST_STEPS = 48;

const cover = new Box();

const dot = (a: VectorLike, b: VectorLike): number => a.x * b.x + a.y * b.y + a.z * b.z;

/** A box round all that a cast passes through between two distances. */
function coverOf({ shape, direction }: BoxCast, from: number, to: number): Box {
  const { center, halfExtents, axisX, axisY, axisZ, rotation } = shape;
  const middle = (from + to) / 2;
  const half = (to - from) / 2;
  cover.center.set(center.x + direction.x * middle, center.y + direction.y * middle, center.z + direction.z * middle);
  cover.halfExtents.set(
    halfExtents.x + Math.abs(dot(axisX, direction)) * half,
    halfExtents.y + Math.abs(dot(axisY, direction)) * half,
    halfExtents.z + Math.abs(dot(axisZ, direction)) * half,
  );
  Object.assign(cover.rotation, rotation);
  return cover;
}

/**
 * Rapier's casts stop up to 12 cm short of a floor that is a kilometre wide, by an amount that flickers. Its overlaps are
 * right there, so they move `hit` on to the contact. Returns false if there turns out to be none.
 */
export function advanceToContact<Collider>(
  cast: BoxCast,
  hit: Hit<Collider>,
  physics: Required<Pick<Physics<Collider>, 'overlapBox'>>,
): boolean {
  const shortest = cast.length * PRECISION;
  const { collider } = hit;
  let stride = shortest;
  for (let step = 0; step < MOST_STEPS; step++) {
    const end = Math.min(hit.distance + stride, cast.length);
    if (physics.overlapBox(coverOf(cast, hit.distance, end), hit)) {
      if (stride === shortest) return true;
      stride = Math.max(stride / 4, shortest);
    } else {
      if (end === cast.length) return false;
      hit.distance = end;
      stride *= 2;
    }
  }
  hit.collider = collider;
  return true;
}
