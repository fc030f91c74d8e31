/** The module takes no larger coordinate. Games park unused vertices out there. */
const FARTHEST = 1e15;

/**
 * Triangles, which any number of instances may share. They block from both sides.
 *
 * The arrays are not copied until a camera comes near, so leave them as they are, and make a new shape for new
 * triangles. A triangle with a corner that is missing or not finite is left out, as it is when it is drawn.
 */
export class Shape {
  /** @internal The lowest x, y and z, and then the highest. */
  readonly bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  /** @internal */
  readonly vertexCount: number;

  readonly #positions: ArrayLike<number>;
  readonly #indices: ArrayLike<number> | null;
  readonly #stride: number;

  /**
   * @param positions The x, y and z of each vertex.
   * @param indices Three for each triangle. Without them, each three vertices make one.
   * @param stride How many numbers lie from one vertex to the next.
   */
  constructor(positions: ArrayLike<number>, indices: ArrayLike<number> | null = null, stride = 3) {
    if (typeof positions?.length !== 'number') throw new TypeError('positions must be an array of numbers');
    if (!Number.isInteger(stride) || stride < 3) throw new RangeError(`stride must be 3 or more, and is ${stride}`);
    this.#positions = positions;
    // Babylon.js gives an empty list for a mesh that has no indices.
    this.#indices = indices?.length ? indices : null;
    this.#stride = stride;
    this.vertexCount = Math.floor((positions.length + stride - 3) / stride);
    this.#findBounds();
  }

  /** @internal */
  get indexCount(): number {
    const count = this.#indices?.length ?? this.vertexCount;
    return count - (count % 3);
  }

  /** @internal */
  get isEmpty(): boolean {
    return this.indexCount === 0 || this.bounds[0] > this.bounds[3];
  }

  /** @internal Writes the sound triangles, and returns how many indices they have. */
  copyTo(vertices: Float32Array, indices: Uint32Array): number {
    const [positions, given, stride] = [this.#positions, this.#indices, this.#stride];
    const isSound = new Uint8Array(this.vertexCount);
    for (let vertex = 0, from = 0, to = 0; vertex < isSound.length; vertex++, from += stride, to += 3) {
      vertices[to] = positions[from];
      vertices[to + 1] = positions[from + 1];
      vertices[to + 2] = positions[from + 2];
      if (Math.max(Math.abs(vertices[to]), Math.abs(vertices[to + 1]), Math.abs(vertices[to + 2])) < FARTHEST)
        isSound[vertex] = 1;
      else vertices.fill(0, to, to + 3);
    }
    let count = 0;
    for (let at = 0; at < indices.length; at += 3) {
      const a = given ? given[at] : at;
      const b = given ? given[at + 1] : at + 1;
      const c = given ? given[at + 2] : at + 2;
      if (!isSound[a] || !isSound[b] || !isSound[c]) continue;
      indices[count++] = a;
      indices[count++] = b;
      indices[count++] = c;
    }
    return count;
  }

  #findBounds(): void {
    const [positions, stride, bounds] = [this.#positions, this.#stride, this.bounds];
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = axis, end = stride * this.vertexCount; at < end; at += stride) {
        const value = positions[at];
        if (value < low && value > -FARTHEST) low = value;
        if (value > high && value < FARTHEST) high = value;
      }
      bounds[axis] = low;
      bounds[3 + axis] = high;
    }
  }
}
