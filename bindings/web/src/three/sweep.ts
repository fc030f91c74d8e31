// An exact cast of a box against placed triangle trees, in double precision.
//
// Numbers pass between functions only in typed arrays and fields: as arguments or results, a JavaScript engine would
// put each one on the heap.

import type { Box, VectorLike } from '../geometry.js';
import type { Body } from './body.js';
import { overlap } from './bounds.js';

/** The triangle under test, in the box's own frame: three corners of x, y and z. */
const triangle = new Float64Array(9);
/** From a body's own space to the box's frame: three rows of four. */
const toBox = new Float64Array(12);
/** The box in a body's own space: its centre, the half size of its bounds, and its direction. */
const local = new Float64Array(9);

/** A box that moves in a straight line. Each hit shortens the move, so that the last one is the nearest. */
export class Sweep {
  length = 0;
  /** The bounds of the whole move. */
  readonly reach = new Float64Array(6);

  readonly #center = new Float64Array(3);
  readonly #half = new Float64Array(3);
  /** The box's three axes, one after another. */
  readonly #axes = new Float64Array(9);
  readonly #direction = new Float64Array(3);
  /** The direction in the box's own frame. */
  readonly #heading = new Float64Array(3);

  /** Set `length` first. */
  start(box: Box, direction: VectorLike): void {
    const axes = this.#axes;
    const half = this.#half;
    const way = this.#direction;
    store(this.#center, 0, box.center);
    store(half, 0, box.halfExtents);
    store(axes, 0, box.axisX);
    store(axes, 3, box.axisY);
    store(axes, 6, box.axisZ);
    store(way, 0, direction);
    for (let i = 0; i < 3; i++) {
      this.#heading[i] = axes[3 * i] * way[0] + axes[3 * i + 1] * way[1] + axes[3 * i + 2] * way[2];
      const halfMove = (way[i] * this.length) / 2;
      const halfSize = Math.abs(axes[i]) * half[0] + Math.abs(axes[3 + i]) * half[1] + Math.abs(axes[6 + i]) * half[2];
      this.reach[i] = this.#center[i] + halfMove;
      this.reach[3 + i] = halfSize + Math.abs(halfMove);
    }
  }

  /** Whether the box touches the body within `length`, which then becomes the distance to the first contact. */
  hits(body: Body): boolean {
    if (!overlap(this.reach, body.bounds, 0)) return false;
    this.#enter(body);
    const { bounds, skip, firstCorner, corners, vertices } = body.tree;
    const hx = local[3], hy = local[4], hz = local[5]; // prettier-ignore
    let isHit = false;
    let node = 0;
    // Each pass of the outer loop ends at a hit, and the next goes on with the shorter move.
    search: for (;;) {
      const sx = (local[6] * this.length) / 2, sy = (local[7] * this.length) / 2, sz = (local[8] * this.length) / 2; // prettier-ignore
      const mx = local[0] + sx, my = local[1] + sy, mz = local[2] + sz; // prettier-ignore
      const ax = Math.abs(sx), ay = Math.abs(sy), az = Math.abs(sz); // prettier-ignore
      while (node < skip.length) {
        // The segment that the centre follows, against the node's bounds widened by the box.
        const at = 6 * node;
        const dx = bounds[at] - mx, dy = bounds[at + 1] - my, dz = bounds[at + 2] - mz; // prettier-ignore
        const ex = bounds[at + 3] + hx, ey = bounds[at + 4] + hy, ez = bounds[at + 5] + hz; // prettier-ignore
        if (
          !(Math.abs(dx) <= ex + ax && Math.abs(dz) <= ez + az && Math.abs(dy) <= ey + ay) ||
          Math.abs(dz * sx - dx * sz) > ex * az + ez * ax ||
          Math.abs(dy * sz - dz * sy) > ey * az + ez * ay ||
          Math.abs(dx * sy - dy * sx) > ex * ay + ey * ax
        ) {
          node = skip[node];
          continue;
        }
        const first = firstCorner[node++];
        if (first < 0) continue;
        for (let corner = 0; corner < 3; corner++) {
          const vertex = 3 * corners[first + corner];
          const x = vertices[vertex], y = vertices[vertex + 1], z = vertices[vertex + 2]; // prettier-ignore
          triangle[3 * corner] = toBox[0] * x + toBox[1] * y + toBox[2] * z + toBox[3];
          triangle[3 * corner + 1] = toBox[4] * x + toBox[5] * y + toBox[6] * z + toBox[7];
          triangle[3 * corner + 2] = toBox[8] * x + toBox[9] * y + toBox[10] * z + toBox[11];
        }
        if (this.#hitsTriangle()) {
          if (this.length === 0) return true;
          isHit = true;
          continue search;
        }
      }
      return isHit;
    }
  }

  /** Triangles come to the box, which is exact under any scale or shear. The box goes to them only to find them. */
  #enter({ matrix, inverse, isFlat }: Body): void {
    const axes = this.#axes;
    const half = this.#half;
    const way = this.#direction;
    const dx = this.#center[0] - matrix[12], dy = this.#center[1] - matrix[13], dz = this.#center[2] - matrix[14]; // prettier-ignore
    for (let row = 0; row < 3; row++) {
      const x = axes[3 * row], y = axes[3 * row + 1], z = axes[3 * row + 2]; // prettier-ignore
      toBox[4 * row] = x * matrix[0] + y * matrix[1] + z * matrix[2];
      toBox[4 * row + 1] = x * matrix[4] + y * matrix[5] + z * matrix[6];
      toBox[4 * row + 2] = x * matrix[8] + y * matrix[9] + z * matrix[10];
      toBox[4 * row + 3] = -(x * dx + y * dy + z * dz);

      const u = inverse[3 * row], v = inverse[3 * row + 1], w = inverse[3 * row + 2]; // prettier-ignore
      local[row] = u * dx + v * dy + w * dz;
      local[3 + row] = isFlat
        ? Number.MAX_VALUE
        : Math.abs(u * axes[0] + v * axes[1] + w * axes[2]) * half[0] +
          Math.abs(u * axes[3] + v * axes[4] + w * axes[5]) * half[1] +
          Math.abs(u * axes[6] + v * axes[7] + w * axes[8]) * half[2];
      local[6 + row] = u * way[0] + v * way[1] + w * way[2];
    }
  }

  /**
   * A box and a triangle touch exactly when their shadows overlap on thirteen axes. Each axis allows one interval of
   * the move, and contact begins where all the intervals agree.
   */
  #hitsTriangle(): boolean {
    const t = triangle;
    const half = this.#half;
    const heading = this.#heading;
    let opens = 0;
    let closes = this.length;
    for (let axis = 0; axis < 13; axis++) {
      let x = 0, y = 0, z = 0; // prettier-ignore
      if (axis === 0) {
        // The triangle's normal comes first, since it rules out the most.
        x = (t[4] - t[1]) * (t[8] - t[2]) - (t[5] - t[2]) * (t[7] - t[1]);
        y = (t[5] - t[2]) * (t[6] - t[0]) - (t[3] - t[0]) * (t[8] - t[2]);
        z = (t[3] - t[0]) * (t[7] - t[1]) - (t[4] - t[1]) * (t[6] - t[0]);
      } else if (axis === 1) x = 1;
      else if (axis === 2) y = 1;
      else if (axis === 3) z = 1;
      else {
        // Square to one of the triangle's edges and to one of the box's.
        const from = 3 * (axis % 3);
        const to = (from + 3) % 9;
        if (axis < 7) {
          y = t[from + 2] - t[to + 2];
          z = t[to + 1] - t[from + 1];
        } else if (axis < 10) {
          x = t[from + 2] - t[to + 2];
          z = t[to] - t[from];
        } else {
          x = t[from + 1] - t[to + 1];
          y = t[to] - t[from];
        }
      }
      const a = x * t[0] + y * t[1] + z * t[2];
      const b = x * t[3] + y * t[4] + z * t[5];
      const c = x * t[6] + y * t[7] + z * t[8];
      const radius = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
      const low = (a < b ? (a < c ? a : c) : b < c ? b : c) - radius;
      const high = (a > b ? (a > c ? a : c) : b > c ? b : c) + radius;
      const speed = x * heading[0] + y * heading[1] + z * heading[2];
      if (speed === 0) {
        if (low > 0 || high < 0) return false;
        continue;
      }
      const enters = (speed > 0 ? low : high) / speed;
      const leaves = (speed > 0 ? high : low) / speed;
      if (enters > opens) opens = enters;
      if (leaves < closes) closes = leaves;
      if (opens > closes) return false;
    }
    this.length = opens;
    return true;
  }
}

function store(array: Float64Array, at: number, vector: VectorLike): void {
  array[at] = vector.x;
  array[at + 1] = vector.y;
  array[at + 2] = vector.z;
}
