import { DoubleSide, Matrix4, Ray, Vector3 } from 'three';
import type { Mesh, PerspectiveCamera } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';

/** How far short of the hit the camera stops, in metres. */
const MARGIN = 0.15;

const [ray, localRay, toMesh, way] = [new Ray(), new Ray(), new Matrix4(), new Vector3()];

/** The usual spring arm: one ray from the target to the wanted eye, with the camera just short of what it hits. */
export function pullIn(camera: PerspectiveCamera, target: Vector3, solid: Mesh[]): void {
  let length = way.subVectors(camera.position, target).length();
  ray.set(target, way.normalize());
  for (const mesh of solid) {
    localRay.copy(ray).applyMatrix4(toMesh.copy(mesh.matrixWorld).invert());
    const hit = (mesh.geometry.boundsTree as MeshBVH).raycastFirst(localRay, DoubleSide, 0, length + MARGIN);
    if (hit) length = Math.max(hit.distance - MARGIN, 0);
  }
  ray.at(length, camera.position);
  camera.updateMatrixWorld();
}
