import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';

import { Shape } from '../world/shape.js';

type Positions = BufferAttribute | InterleavedBufferAttribute;

/** Part of a geometry: `count` indices from `start`, which name only these vertices. */
export interface Range {
  start: number;
  count: number;
  vertexStart: number;
  vertexCount: number;
}

const known = new WeakMap<BufferGeometry, GeometryShapes>();

/** A geometry's triangles as shapes, which are made again when it changes. Meshes that share it share them. */
export class GeometryShapes {
  #positions: Positions | undefined;
  #versioned: { version: number } | undefined;
  #positionsVersion = 0;
  #index: BufferAttribute | null = null;
  #indexVersion = 0;
  #drawStart = 0;
  #drawCount = 0;
  #whole: Shape | null = null;
  /** By where each starts. */
  #parts: Map<number, Shape | null> | null = null;

  static of(geometry: BufferGeometry): GeometryShapes {
    let shapes = known.get(geometry);
    if (shapes === undefined) known.set(geometry, (shapes = new GeometryShapes(geometry)));
    return shapes;
  }

  private constructor(readonly geometry: BufferGeometry) {}

  /** All in the draw range, whatever its groups and materials. Null if there is nothing. */
  whole(): Shape | null {
    const { start, count } = this.geometry.drawRange;
    if (this.#catchUp() || start !== this.#drawStart || count !== this.#drawCount) {
      this.#drawStart = start;
      this.#drawCount = count;
      this.#whole = this.#cut({ start, count, vertexStart: 0, vertexCount: this.#positions?.count ?? 0 });
    }
    return this.#whole;
  }

  /** One of a BatchedMesh's geometries. */
  part(range: Range): Shape | null {
    if (this.#catchUp() || this.#parts === null) this.#parts = new Map();
    if (!this.#parts.has(range.start)) this.#parts.set(range.start, this.#cut(range));
    return this.#parts.get(range.start)!;
  }

  /** Returns true if the triangles have changed. */
  #catchUp(): boolean {
    const { attributes, index } = this.geometry;
    const positions = attributes.position as Positions | undefined;
    if (
      positions === this.#positions &&
      (positions === undefined || this.#versioned!.version === this.#positionsVersion) &&
      index === this.#index &&
      (index === null || index.version === this.#indexVersion)
    ) {
      return false;
    }
    this.#positions = positions;
    this.#versioned = positions && 'data' in positions ? positions.data : positions;
    this.#positionsVersion = this.#versioned?.version ?? 0;
    this.#index = index;
    this.#indexVersion = index?.version ?? 0;
    return true;
  }

  #cut({ start, count, vertexStart, vertexCount }: Range): Shape | null {
    const [positions, index] = [this.#positions, this.#index];
    // Only a shader knows where an InstancedBufferGeometry is drawn. Wide lines and particles are made of them.
    if (positions === undefined || 'isInstancedBufferGeometry' in this.geometry) return null;
    if (!positions.array || (index && !index.array)) {
      throw new TypeError(`the geometry '${this.geometry.name}' freed its arrays before the camera's first update`);
    }
    const end = Math.min(start + count, (index ?? positions).count);
    if (end - start < 3) return null;
    if (index === null) return shapeOf(positions, start, end - start, null);
    const indices = index.array.subarray(start, end);
    const fromFirst = vertexStart === 0 ? indices : indices.map((vertex) => vertex - vertexStart);
    return shapeOf(positions, vertexStart, vertexCount, fromFirst);
  }
}

function shapeOf(positions: Positions, first: number, count: number, indices: ArrayLike<number> | null): Shape {
  const [stride, offset] = 'data' in positions ? [positions.data.stride, positions.offset] : [positions.itemSize, 0];
  if (positions.array instanceof Float32Array && positions.itemSize >= 3) {
    const from = offset + first * stride;
    return new Shape(positions.array.subarray(from, from + count * stride), indices, stride);
  }
  // Quantised, half-precision and flat positions are decoded by three.js.
  const decoded = new Float32Array(3 * count);
  for (let vertex = 0; vertex < count; vertex++) {
    decoded[3 * vertex] = positions.getX(first + vertex);
    decoded[3 * vertex + 1] = positions.getY(first + vertex);
    if (positions.itemSize >= 3) decoded[3 * vertex + 2] = positions.getZ(first + vertex);
  }
  return new Shape(decoded, indices);
}
