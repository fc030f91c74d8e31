import { Ray, Vector3 } from 'three';
import type { Mesh, PerspectiveCamera } from 'three';

import { crossings } from './solids.js';

/** How far short of the hit the camera stops, in metres. */
const MARGIN = 0.15;

const [ray, way] = [new Ray(), new Vector3()];

/** The usual spring arm: one ray from the target to the wanted eye, with the camera just short of what it hits. */
export function pullIn(camera: PerspectiveCamera, target: Vector3, solid: Mesh[]): void {
  const length = way.subVectors(camera.position, target).length();
  const hit = crossings(solid, ray.set(target, way.normalize()), length + MARGIN).at(0);
  ray.at(hit ? Math.max(hit.distance - MARGIN, 0) : length, camera.position);
  camera.updateMatrixWorld();
}
