// What the manual's JavaScript examples take for granted: a hero, a bush, and a wall at z = 2.

import assert from 'node:assert/strict';

import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const block = (size, z) => new THREE.Mesh(new THREE.BoxGeometry(size, size, 1).translate(0, 0, z));
export const [hero, foliage, level] = [block(0.5, -1), block(0.5, 1), block(20, 2.5)];
export const scene = new THREE.Scene().add(hero, foliage, level);
export const camera = new THREE.PerspectiveCamera(60, 16 / 9, 0.3).translateZ(4);
export const controls = new OrbitControls(camera);

let drawnZ;
export const renderer = {
  render() {
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    drawnZ = camera.matrixWorld.elements[14];
  },
};

export function expectEyeAtTheWall(frame) {
  for (let count = 0; count < 120; count++) frame(1 / 60);
  assert.ok(Math.abs(drawnZ - 2.29) < 0.01, `the eye is at ${drawnZ}`);
}
