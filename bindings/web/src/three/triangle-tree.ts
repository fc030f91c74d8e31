import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

/** Widens bounds by more than storing them in single precision can shrink them. */
const ROUNDING = 2 ** -22;

const trees = new WeakMap<BufferGeometry, TriangleTree>();

type Positions = BufferAttribute | InterleavedBufferAttribute;

function versionOf(positions: Positions): number {
  return 'data' in positions ? positions.data.version : positions.version;
}

/**
 * A geometry's MeshBVH, copied into flat arrays. MeshBVH.shapecast allocates and calls back for every node, which
 * would cost several times as much as a whole box cast does here.
 *
 * Nodes are in depth-first order, so a search goes on to the next node where it touches one and to `skip` where it
 * does not. Each triangle is a node of its own, below the leaf that holds it.
 */
export class TriangleTree {
  /** For each node, the centre and the half size of its bounds. Node 0 bounds the whole geometry. */
  readonly bounds: Float32Array;
  /** For each node, the first node that is not below it. */
  readonly skip: Int32Array;
  /** For each node, where its triangle starts in `corners`, or -1 if it is a branch. */
  readonly firstCorner: Int32Array;
  /** Three vertex numbers for each triangle. */
  readonly corners: Uint32Array;
  readonly vertices: Float32Array;
  /** Goes up whenever the vertices move. */
  revision = 0;

  // What the tree was made from.
  readonly #positions: Positions;
  readonly #index: BufferAttribute | null;
  readonly #indexVersion: number;
  readonly #drawStart: number;
  readonly #drawCount: number;
  readonly #boundsTree: BufferGeometry['boundsTree'];
  #positionsVersion = -1;

  /** The tree for a geometry as it is now. Meshes and cameras that share a geometry share its tree. */
  static of(geometry: BufferGeometry): TriangleTree {
    let tree = trees.get(geometry);
    if (tree === undefined || !tree.#hasTrianglesOf(geometry)) {
      // A BVH that has not been replaced since the triangles changed does not describe them.
      const isCurrent = geometry.boundsTree instanceof MeshBVH && (!tree || tree.#boundsTree !== geometry.boundsTree);
      const bvh = isCurrent ? (geometry.boundsTree as MeshBVH) : buildBvh(geometry);
      tree = new TriangleTree(geometry, bvh);
      trees.set(geometry, tree);
    }
    if (tree.#positionsVersion !== versionOf(tree.#positions)) tree.#refit();
    return tree;
  }

  private constructor(geometry: BufferGeometry, bvh: MeshBVH | null) {
    this.#positions = geometry.attributes.position;
    this.#index = geometry.index;
    this.#indexVersion = geometry.index?.version ?? 0;
    this.#drawStart = geometry.drawRange.start;
    this.#drawCount = geometry.drawRange.count;
    this.#boundsTree = geometry.boundsTree;

    const [skip, firstCorner, corners]: number[][] = [[], [], []];
    const ancestors: number[] = [];
    const addNode = (depth: number, corner: number): void => {
      while (ancestors.length > depth) skip[ancestors.pop()!] = skip.length;
      ancestors.push(skip.length);
      skip.push(0);
      firstCorner.push(corner);
    };
    addNode(0, -1);
    const rootCount = bvh ? MeshBVH.serialize(bvh, { cloneBuffers: false }).roots.length : 0;
    for (let root = 0; root < rootCount; root++) {
      bvh!.traverse((depth, isLeaf, _bounds, offset, count) => {
        addNode(depth + 1, -1);
        for (let slot = offset; isLeaf && slot < offset + count; slot++) {
          addNode(depth + 2, corners.length);
          const first = 3 * bvh!.resolveTriangleIndex(slot);
          for (let at = first; at < first + 3; at++) corners.push(geometry.index ? geometry.index.getX(at) : at);
        }
      }, root);
    }
    for (const node of ancestors) skip[node] = skip.length;

    this.skip = Int32Array.from(skip);
    this.firstCorner = Int32Array.from(firstCorner);
    this.corners = Uint32Array.from(corners);
    this.bounds = new Float32Array(6 * skip.length);
    this.vertices = new Float32Array(3 * this.#positions.count);
  }

  #hasTrianglesOf(geometry: BufferGeometry): boolean {
    return (
      this.#positions === geometry.attributes.position &&
      this.#index === geometry.index &&
      this.#indexVersion === (geometry.index?.version ?? 0) &&
      this.#drawStart === geometry.drawRange.start &&
      this.#drawCount === geometry.drawRange.count
    );
  }

  #refit(): void {
    const { bounds, skip, firstCorner, corners, vertices } = this;
    const positions = this.#positions;
    for (let vertex = 0; vertex < positions.count; vertex++) {
      vertices[3 * vertex] = positions.getX(vertex);
      vertices[3 * vertex + 1] = positions.getY(vertex);
      vertices[3 * vertex + 2] = positions.getZ(vertex);
    }
    for (let node = skip.length - 1; node >= 0; node--) {
      const first = firstCorner[node];
      const isSolid = first >= 0 && this.#hasArea(first);
      for (let axis = 0; axis < 3; axis++) {
        let low = Infinity;
        let high = -Infinity;
        for (let corner = first; isSolid && corner < first + 3; corner++) {
          low = Math.min(low, vertices[3 * corners[corner] + axis]);
          high = Math.max(high, vertices[3 * corners[corner] + axis]);
        }
        for (let child = node + 1; child < skip[node]; child = skip[child]) {
          low = Math.min(low, bounds[6 * child + axis] - bounds[6 * child + 3 + axis]);
          high = Math.max(high, bounds[6 * child + axis] + bounds[6 * child + 3 + axis]);
        }
        // Nothing touches a node whose half size is -Infinity.
        bounds[6 * node + axis] = low <= high ? (low + high) / 2 : 0;
        bounds[6 * node + 3 + axis] = low <= high ? (high - low) / 2 + Math.max(-low, high) * ROUNDING : -Infinity;
      }
    }
    this.#positionsVersion = versionOf(positions);
    this.revision++;
  }

  /** A triangle that is a line, or has a corner that is not finite, is not drawn, so it must not block. */
  #hasArea(first: number): boolean {
    const { corners, vertices } = this;
    const a = 3 * corners[first];
    const b = 3 * corners[first + 1];
    const c = 3 * corners[first + 2];
    let sum = 0;
    for (let u = 0; u < 3; u++) {
      const v = (u + 1) % 3;
      sum += Math.abs(
        (vertices[b + u] - vertices[a + u]) * (vertices[c + v] - vertices[a + v]) -
          (vertices[b + v] - vertices[a + v]) * (vertices[c + u] - vertices[a + u]),
      );
    }
    return sum > 0 && sum < Infinity;
  }
}

/** An indirect BVH leaves the geometry untouched. three-mesh-bvh cannot build one for no triangles. */
function buildBvh(geometry: BufferGeometry): MeshBVH | null {
  const { start, count } = geometry.drawRange;
  const drawn = Math.min(count, (geometry.index ?? geometry.attributes.position).count - start);
  return drawn < 3 ? null : new MeshBVH(geometry, { indirect: true, setBoundingBox: false, verbose: false });
}
