/** Bounds are six numbers: a centre and a half size, in world space. Those in `others` start at `at`. */
export function overlap(bounds: Float64Array, others: Float64Array, at: number): boolean {
  return (
    Math.abs(bounds[0] - others[at]) <= bounds[3] + others[at + 3] &&
    Math.abs(bounds[2] - others[at + 2]) <= bounds[5] + others[at + 5] &&
    Math.abs(bounds[1] - others[at + 1]) <= bounds[4] + others[at + 4]
  );
}
