import { BoxGeometry, Color, CylinderGeometry, Float32BufferAttribute, IcosahedronGeometry, Mesh } from 'three';
import type { BufferGeometry, Material } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';

type Span = [from: number, to: number];

/** Collects coloured shapes, and makes one mesh of them. */
export class Shapes {
  readonly #parts: BufferGeometry[] = [];

  box(color: number, [x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span): void {
    const size = [x1 - x0, y1 - y0, z1 - z0].map(Math.abs);
    this.add(color, new BoxGeometry(...size).translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2));
  }

  /** A box with an upright hole through it. */
  frame(color: number, x: Span, y: Span, z: Span, holeX: Span, holeZ: Span): void {
    for (const end of [0, 1]) {
      this.box(color, [x[end], holeX[end]], y, z);
      this.box(color, holeX, y, [z[end], holeZ[end]]);
    }
  }

  round(color: number, x: number, [y0, y1]: Span, z: number, radius: number, topRadius = radius): void {
    this.add(color, new CylinderGeometry(topRadius, radius, y1 - y0, 16).translate(x, (y0 + y1) / 2, z));
  }

  lump(color: number, x: number, y: number, z: number, radius: number, height = radius): void {
    const shape = new IcosahedronGeometry(1, 1)
      .rotateY(x + z)
      .rotateX(y)
      .scale(radius, height, radius);
    this.add(color, shape.translate(x, y, z));
  }

  add(color: number, shape: BufferGeometry): void {
    const part = shape.index ? shape.toNonIndexed() : shape;
    const rgb = new Color(color).toArray();
    const colors = Array.from({ length: 3 * part.attributes.position.count }, (_, index) => rgb[index % 3]);
    this.#parts.push(part.setAttribute('color', new Float32BufferAttribute(colors, 3)));
  }

  mesh(material: Material): Mesh {
    const mesh = new Mesh(mergeGeometries(this.#parts), material);
    mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }
}
