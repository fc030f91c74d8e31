// The level and the shots that the replay and the benchmark read. docs/measurements.md gives the formats.

import { readFileSync } from 'node:fs';

import { parse } from 'csv-parse/sync';
import { BufferGeometry, Mesh, Vector3 } from 'three';
import type { Object3D, PerspectiveCamera } from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export interface Shot {
  /** 0 is a cut. */
  dt: number;
  target: Vector3;
  forward: Vector3;
  /** The wanted eye, before the shoulder offset. */
  eye: Vector3;
  distance: number;
  near: number;
  fov: number;
  aspect: number;
  shoulder: number;
}

/** One geometry, with three vertices for each triangle. */
export function readLevel(path: string): BufferGeometry {
  const isMesh = (object: Object3D): object is Mesh => object instanceof Mesh;
  const meshes = new OBJLoader().parse(readFileSync(path, 'utf8')).children.filter(isMesh);
  if (meshes.length === 0) throw new Error(`${path} has no faces`);
  return mergeGeometries(
    meshes.map((mesh) => new BufferGeometry().setAttribute('position', mesh.geometry.attributes.position)),
  );
}

export function readShots(path: string): Shot[] {
  return parse<Record<string, number>>(readFileSync(path), { columns: true, cast: true, bom: true }).map((row) => {
    const target = new Vector3(row.target_x, row.target_y, row.target_z);
    const forward = new Vector3(row.forward_x, row.forward_y, row.forward_z).normalize();
    const { dt, distance, near, fov_y_deg: fov, aspect, shoulder = 0 } = row;
    const eye = target.clone().addScaledVector(forward, -distance);
    return { dt, target, forward, eye, distance, near, fov, aspect, shoulder };
  });
}

/** Does what a game does when its lens changes. */
export function setLens(camera: PerspectiveCamera, shot: Shot, previous: Shot | undefined): void {
  if (shot.near === previous?.near && shot.fov === previous.fov && shot.aspect === previous.aspect) return;
  camera.near = shot.near;
  camera.fov = shot.fov;
  camera.aspect = shot.aspect;
  camera.updateProjectionMatrix();
}
