// What pack_replay, in tools/common.sh, has put in a folder for the replay and the benchmark.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { PRESETS, Settings } from 'nearface';
import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import type { PerspectiveCamera } from 'three';

const NUMBERS_IN_A_SHOT = 12;
/** In the order of C's constants. */
const METHODS = ['auto', 'sweep', 'fourRays', 'oneRay'] as const;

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

/** A copy, since Node may hand out a small file as a slice of a larger buffer. */
const read = (job: string, file: string): ArrayBuffer => new Uint8Array(readFileSync(join(job, file))).buffer;

/** One geometry, with three vertices for each triangle. */
export function readLevel(job: string): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(read(job, 'vertices.f32')), 3))
    .setIndex(new BufferAttribute(new Uint32Array(read(job, 'triangles.u32')), 1))
    .toNonIndexed();
}

export function readShots(job: string): Shot[] {
  const numbers = new Float64Array(read(job, 'shots.f64'));
  return Array.from({ length: numbers.length / NUMBERS_IN_A_SHOT }, (_, index) => {
    const row = numbers.subarray(index * NUMBERS_IN_A_SHOT);
    const [target, forward] = [1, 4].map((first) => new Vector3().fromArray(row, first));
    const [distance, near, fov, aspect, shoulder] = row.subarray(7);
    const eye = target.clone().addScaledVector(forward, -distance);
    return { dt: row[0], target, forward, eye, distance, near, fov, aspect, shoulder };
  });
}

export function readSettings(job: string): Settings {
  const [preset, method, skin] = new Float64Array(read(job, 'settings.f64'));
  return Object.assign(new Settings().applyPreset(PRESETS[preset]), { method: METHODS[method], skin });
}

/** Does what a game does when its lens changes. */
export function setLens(camera: PerspectiveCamera, shot: Shot, previous: Shot | undefined): void {
  if (shot.near === previous?.near && shot.fov === previous.fov && shot.aspect === previous.aspect) return;
  camera.near = shot.near;
  camera.fov = shot.fov;
  camera.aspect = shot.aspect;
  camera.updateProjectionMatrix();
}
