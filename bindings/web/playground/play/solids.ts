// Questions about the level, answered by three-mesh-bvh alone, so that nearface is never its own judge.

import { Box3, DoubleSide, Matrix4, Ray, Vector3 } from 'three';
import type { Mesh } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';

/** Three ways out of a solid. They are skew, so as to miss edges, and rise, so as to miss the ground that it stands on. */
const WAYS_OUT = [0.4, 2.5, 4.6].map((angle) => new Vector3(Math.cos(angle), 0.13, Math.sin(angle)).normalize());

const [toMesh, localRay, localBox, shift] = [new Matrix4(), new Ray(), new Box3(), new Vector3()];

export interface Crossing {
  distance: number;
  /** The cosine between the ray and the surface's normal. It is above 0 where the ray leaves a solid. */
  outward: number;
}

/** For a box along the world's axes, and solids that are not turned. A step asks this dozens of times. */
export function touchesUpright(solid: Mesh[], box: Box3): boolean {
  return solid.some(({ geometry, matrixWorld }) => {
    localBox.copy(box).translate(shift.setFromMatrixPosition(matrixWorld).negate());
    if (!localBox.intersectsBox(geometry.boundingBox!)) return false;
    return (geometry.boundsTree as MeshBVH).shapecast({
      intersectsBounds: (bounds) => localBox.intersectsBox(bounds),
      intersectsTriangle: (triangle) => localBox.intersectsTriangle(triangle),
    });
  });
}

export function touches(solid: Mesh[], box: Box3, boxToWorld: Matrix4): boolean {
  return solid.some(({ geometry, matrixWorld }) =>
    (geometry.boundsTree as MeshBVH).intersectsBox(box, toMesh.copy(matrixWorld).invert().multiply(boxToWorld)),
  );
}

/** Every surface along a ray, the nearest first. */
export function crossings(solid: Mesh[], ray: Ray, length = Infinity): Crossing[] {
  return solid
    .flatMap(({ geometry, matrixWorld }) => {
      localRay.copy(ray).applyMatrix4(toMesh.copy(matrixWorld).invert());
      return (geometry.boundsTree as MeshBVH)
        .raycast(localRay, DoubleSide, 0, length)
        .map(({ distance, face }) => ({ distance, outward: face!.normal.dot(localRay.direction) }));
    })
    .sort((a, b) => a.distance - b.distance);
}

/** A ray from inside leaves more solids than it enters, however they overlap. One ray alone is fooled by a sheet. */
export function isInside(solid: Mesh[], point: Vector3): boolean {
  return WAYS_OUT.every(
    (way) => crossings(solid, new Ray(point, way)).reduce((sum, { outward }) => sum + Math.sign(outward), 0) > 0,
  );
}
