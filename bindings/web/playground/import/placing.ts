// A level's scale and up axis, which its file does not reliably say.

import { Matrix4, Vector3 } from 'three';
import type { Box3 } from 'three';

export interface Placing {
  /** Metres in one of the file's units. */
  scale: number;
  up: 'Y' | 'Z';
}

export const AS_IT_IS: Placing = { scale: 1, up: 'Y' };
/** The widths, in metres, between which a level for a walking character is likely to be. */
const LIKELY_WIDTH = { least: 4, most: 400 };

export function matrixOf({ scale, up }: Placing): Matrix4 {
  return new Matrix4().makeRotationX(up === 'Z' ? -Math.PI / 2 : 0).scale(new Vector3().setScalar(scale));
}

export function describeSize(triangles: number, bounds: Box3): string {
  const lengths = bounds.getSize(new Vector3()).toArray();
  const size = lengths.map((length) => Number(Number(length.toFixed(3)).toPrecision(3))).join(' × ');
  return `${triangles.toLocaleString('en')} triangle${triangles === 1 ? '' : 's'}, ${size} m`;
}

/** What is unlikely about a level of this size, as sentences. */
export function doubtsAbout(bounds: Box3): string[] {
  const { x, y, z } = bounds.getSize(new Vector3());
  const width = Math.max(x, y, z);
  return [
    width > LIKELY_WIDTH.most && 'That is very large. If it is in centimetres, change the scale.',
    width < LIKELY_WIDTH.least && 'That is very small. Check the scale.',
    y > z && 'It is taller than it is deep. If it lies on its side, change the up axis.',
  ].filter((doubt) => doubt !== false);
}
