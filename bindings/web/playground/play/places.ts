// Where a character can stand in a level, and which of those places is its main open space.

import { Ray, Vector3 } from 'three';

import { BODY_HEIGHT } from './body.js';
import type { Body } from './body.js';
import { crossings } from './solids.js';

/** The level is sampled on a grid of about this many columns, which are at least FINEST_CELL metres apart. */
const COLUMNS = 12_000;
const FINEST_CELL = 0.6;
/** The cosine of the steepest slope that counts as a floor. */
const LEAST_FLATNESS = 0.75;
/** How far above its floor a place is, so that the body clears a slope. */
const CLEARANCE = 0.35;
/** The weights of a place that may be on the outside of the level, and of one under its terrain. Others weigh 1. */
const [DOUBTFUL, BURIED] = [0.25, 0.001];
/** How far off a wall may be, in metres, and still enclose a place. */
const WALL_REACH = 15;
const DOWN = new Vector3(0, -1, 0);
const COMPASS = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(-1, 0, 0), new Vector3(0, 0, -1)];

interface Place {
  feet: Vector3;
  /** How much it counts toward the size of its space. */
  weight: number;
  /** The places in the next columns that can be walked to. */
  links: Place[];
}

export interface Survey {
  places: Vector3[];
  /** The middle of the largest connected space. There is none in a level with no floor. */
  start: Vector3 | undefined;
}

function placesInColumn(body: Body, top: Vector3): Place[] {
  const places: Place[] = [];
  crossings(body.solid, new Ray(top, DOWN)).forEach(({ distance, outward }, index, all) => {
    const above = index > 0 ? all[index - 1] : undefined;
    const feet = top.clone().setY(top.y - distance + CLEARANCE);
    const hasHeadroom = !above || distance - above.distance > BODY_HEIGHT;
    // A surface that faces down is a ceiling, unless nothing is below it: then it may be a floor that is wound wrongly.
    const flatness = index === all.length - 1 ? Math.abs(outward) : -outward;
    if (flatness < LEAST_FLATNESS || !hasHeadroom || !body.canBeAt(feet)) return;
    // Under the back of another floor is most likely under the terrain.
    const isBuried = above !== undefined && above.outward < 0;
    // A floor with a room beneath it may be only a roof.
    if (!isBuried) for (const higher of places) higher.weight = Math.min(higher.weight, DOUBTFUL);
    places.push({ feet, weight: isBuried ? BURIED : outward > 0 ? DOUBTFUL : 1, links: [] });
  });
  return places;
}

function linkIfWalkable(body: Body, from: Place, to: Place, cell: number): void {
  if (Math.abs(from.feet.y - to.feet.y) > cell) return;
  const way = to.feet.clone().sub(from.feet);
  const waist = new Ray(from.feet.clone().setY(from.feet.y + CLEARANCE), way.clone().normalize());
  if (crossings(body.solid, waist, way.length()).length > 0) return;
  from.links.push(to);
  to.links.push(from);
}

function placesOnGrid(body: Body): Place[] {
  const { min, max } = body.bounds;
  const size = body.bounds.getSize(new Vector3());
  const cell = Math.max(Math.sqrt((size.x * size.z) / COLUMNS), Math.max(size.x, size.z) / COLUMNS, FINEST_CELL);
  const rows: Place[][][] = [];
  // The odd offsets keep the columns off the edges of triangles, where a ray meets one surface twice.
  for (let x = min.x + 0.513 * cell; x < max.x; x += cell) {
    const row: Place[][] = [];
    for (let z = min.z + 0.537 * cell; z < max.z; z += cell) {
      const column = placesInColumn(body, new Vector3(x, max.y + 1, z));
      const neighbours = [...(row.at(-1) ?? []), ...(rows.at(-1)?.[row.length] ?? [])];
      for (const place of column) for (const other of neighbours) linkIfWalkable(body, place, other, cell);
      row.push(column);
    }
    rows.push(row);
  }
  return rows.flat(2);
}

/** From 1 among walls to a half with none in sight, since a level is played in its streets and not on its rooftops. */
function enclosureOf(body: Body, feet: Vector3): number {
  const head = feet.clone().setY(feet.y + BODY_HEIGHT - CLEARANCE);
  const walls = COMPASS.filter((way) => crossings(body.solid, new Ray(head, way), WALL_REACH).length > 0);
  return (1 + walls.length / COMPASS.length) / 2;
}

function largestSpace(places: Place[]): Place[] {
  const unvisited = new Set(places);
  let largest = { space: [] as Place[], size: 0 };
  for (const first of unvisited) {
    const space = [first];
    unvisited.delete(first);
    for (const place of space) space.push(...place.links.filter((next) => unvisited.delete(next)));
    const size = space.reduce((sum, { weight }) => sum + weight, 0);
    if (size > largest.size) largest = { space, size };
  }
  return largest.space;
}

function openMiddleOf(space: Place[]): Vector3 | undefined {
  // Each pass peels off the rim, for as long as something is left.
  let core = new Set(space);
  for (let pass = 0; pass < 4; pass++) {
    const inner = [...core].filter(({ links }) => links.filter((next) => core.has(next)).length >= 4);
    if (inner.length > 0) core = new Set(inner);
  }
  const middle = space.reduce((sum, { feet }) => sum.add(feet), new Vector3()).divideScalar(space.length);
  return [...core].map(({ feet }) => feet).sort((a, b) => a.distanceTo(middle) - b.distanceTo(middle))[0];
}

export function survey(body: Body): Survey {
  const places = placesOnGrid(body);
  for (const place of places) place.weight *= enclosureOf(body, place.feet);
  return { places: places.map(({ feet }) => feet), start: openMiddleOf(largestSpace(places)) };
}
