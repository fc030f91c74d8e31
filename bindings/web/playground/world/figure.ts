import { CapsuleGeometry, ConeGeometry, Group, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import type { BufferGeometry, Material, Object3D } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';

import { paint } from './materials.js';

const STRIDE_METRES = 2.1;

/** A small robot, 1.75 m tall, with its origin at its feet. It faces +Z. */
export class Figure extends Group {
  readonly #torso = new Group();
  readonly #arms: Group[] = [];
  readonly #legs: Group[] = [];

  constructor(color: number) {
    super();
    const [shell, trim, joint] = [paint(0xf6f3ec), paint(color), paint(0x27303d)];
    const glow = paint(0x000000, { emissive: 0x9df3ff });
    const block = (x: number, y: number, z: number, radius: number): BufferGeometry =>
      new RoundedBoxGeometry(x, y, z, 2, radius);

    const torso = this.#torso;
    this.add(torso);
    attach(torso, block(0.44, 0.5, 0.28, 0.11), trim, 0, 1.1, 0);
    attach(torso, block(0.34, 0.2, 0.22, 0.08), joint, 0, 0.82, 0);
    attach(torso, block(0.32, 0.36, 0.16, 0.06), shell, 0, 1.13, -0.18);
    attach(torso, block(0.16, 0.04, 0.02, 0.01), glow, 0, 1.22, -0.26);
    attach(torso, block(0.38, 0.33, 0.35, 0.13), shell, 0, 1.56, 0);
    attach(torso, block(0.29, 0.17, 0.1, 0.05), joint, 0, 1.56, 0.135);
    for (const side of [-1, 1]) {
      attach(torso, new SphereGeometry(0.025, 8, 6), glow, 0.065 * side, 1.57, 0.18);
      attach(torso, block(0.06, 0.14, 0.14, 0.03), trim, 0.195 * side, 1.56, 0);
      const [arm, leg] = [new Group(), new Group()];
      arm.position.set(0.28 * side, 1.28, 0);
      attach(arm, new CapsuleGeometry(0.062, 0.36, 3, 10), shell, 0, -0.2, 0);
      attach(arm, new SphereGeometry(0.07, 10, 8), joint, 0, -0.47, 0);
      leg.position.set(0.105 * side, 0.78, 0);
      attach(leg, new CapsuleGeometry(0.08, 0.5, 3, 10), shell, 0, -0.36, 0);
      attach(leg, block(0.16, 0.13, 0.27, 0.05), trim, 0, -0.715, 0.04);
      torso.add(arm);
      this.add(leg);
      this.#arms.push(arm);
      this.#legs.push(leg);
    }
  }

  /** @param effort From 0, standing, to 1, running. */
  stride(metresWalked: number, effort: number): void {
    const swing = Math.sin((2 * Math.PI * metresWalked) / STRIDE_METRES) * effort;
    this.#legs.forEach((leg, index) => (leg.rotation.x = (index ? 0.75 : -0.75) * swing));
    this.#arms.forEach((arm, index) => (arm.rotation.x = (index ? -0.8 : 0.8) * swing));
    this.#torso.position.y = -0.04 * swing * swing;
    this.#torso.rotation.y = 0.1 * swing;
  }
}

/** An arrow that points down at the head of a figure in the same place. */
export function makeMarker(): Mesh {
  const arrow = new ConeGeometry(0.16, 0.3, 4).rotateX(Math.PI).translate(0, 2.1, 0);
  return new Mesh(arrow, new MeshBasicMaterial({ color: 0xffe14d }));
}

function attach(parent: Object3D, shape: BufferGeometry, material: Material, x: number, y: number, z: number): void {
  const mesh = new Mesh(shape, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  parent.add(mesh);
}
