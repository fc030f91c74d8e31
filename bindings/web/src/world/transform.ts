// Matrices are 16 numbers, with the translation at 12, 13 and 14, as in three.js, Babylon.js and WebGL.

import { nf_transform } from '../generated/abi.js';

/** Twice the volume below which the module takes three unit axes for flat, and refuses them. */
const FLAT = 2e-6;
/** Shares of a matrix's size: an axis that is shorter has no length, and axes that span less have no area. */
const SHORTEST_AXIS = 1e-9;
const SMALLEST_AREA = 1e-5;
/** A stand-in is wider than its shape by this share of its size, which covers rounding and a flat shape. */
const STAND_IN_MARGIN = 1e-3;

/** Three axes and an origin, as in nf_transform. */
const columns = new Float64Array(12);
const cofactors = new Float64Array(9);
const lengths = new Float64Array(3);

/**
 * Writes a matrix as an nf_transform. For a stand-in, writes what takes a cube of half size 1 to the shape's bounds.
 * Returns false for a matrix that draws nothing, such as the scale of 0 that hides an instance.
 */
export function writeTransform(
  view: DataView,
  at: number,
  matrix: ArrayLike<number>,
  bounds: number[],
  isStandIn: boolean,
): boolean {
  let sum = 0;
  for (let index = 0; index < 12; index++) sum += columns[index] = matrix[index + Math.floor(index / 3)];
  if (!Number.isFinite(sum) || !thicken(bounds)) return false;
  if (isStandIn) {
    const margin = STAND_IN_MARGIN * (bounds[3] - bounds[0] + bounds[4] - bounds[1] + bounds[5] - bounds[2]);
    for (let axis = 0; axis < 3; axis++) {
      for (let row = 0; row < 3; row++) {
        columns[9 + row] += (columns[3 * axis + row] * (bounds[axis] + bounds[3 + axis])) / 2;
        columns[3 * axis + row] *= (bounds[3 + axis] - bounds[axis]) / 2 + margin;
      }
    }
  }
  for (let index = 0; index < 12; index++) view.setFloat64(at + nf_transform.axis_x + 8 * index, columns[index], true);
  return true;
}

/** Makes a sheet out of axes that span only a plane, along their cofactors. Returns false if no area is left. */
function thicken(bounds: number[]): boolean {
  let squaredArea = 0;
  let isEdgeOn = true;
  for (let axis = 0; axis < 3; axis++) {
    const own = 3 * axis;
    const a = (own + 3) % 9;
    const b = (own + 6) % 9;
    for (let row = 0; row < 3; row++) {
      const u = (row + 1) % 3;
      const v = (row + 2) % 3;
      cofactors[own + row] = columns[a + u] * columns[b + v] - columns[a + v] * columns[b + u];
      squaredArea += cofactors[own + row] ** 2;
      isEdgeOn &&=
        cofactors[own + row] === 0 || bounds[a / 3] === bounds[3 + a / 3] || bounds[b / 3] === bounds[3 + b / 3];
    }
    lengths[axis] = Math.sqrt(columns[own] ** 2 + columns[own + 1] ** 2 + columns[own + 2] ** 2);
  }
  const size = Math.max(lengths[0], lengths[1], lengths[2]);
  const volume = columns[0] * cofactors[0] + columns[1] * cofactors[1] + columns[2] * cofactors[2];
  const leastVolume = FLAT * lengths[0] * lengths[1] * lengths[2];
  if (Math.abs(volume) > leastVolume && Math.min(lengths[0], lengths[1], lengths[2]) > SHORTEST_AXIS * size)
    return true;

  const area = Math.sqrt(squaredArea);
  if (isEdgeOn || area <= SMALLEST_AREA * size * size) return false;
  const step = (Math.max(leastVolume / area, SHORTEST_AXIS * size) / area) * (volume < 0 ? -1 : 1);
  for (let index = 0; index < 9; index++) columns[index] += step * cofactors[index];
  return true;
}
