import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, Vector3 } from 'three';
import type { Vector3Like } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

import type { Level } from '../world/level.js';
import { masonry } from '../world/materials.js';
import { levelAmong } from './files.js';
import { describeSize, doubtsAbout } from './placing.js';
import type { Placing } from './placing.js';
import type { Job } from './triangles.js';
import type { Report } from './worker.js';

/** The build puts the bundled worker here, so that the page stays one file. */
declare const WORKER_SOURCE: string;

type Progress = (stage: string, share: number) => void;
type Triangles = Extract<Report, { positions: unknown }>;

function readInWorker(job: Job, progress: Progress, signal: AbortSignal): Promise<Triangles> {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  const worker = new Worker(url);
  return new Promise<Triangles>((resolve, reject) => {
    signal.onabort = () => reject(new Error('another level was chosen'));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('stage' in data) progress(data.stage, data.share);
      else if ('problem' in data) reject(new Error(data.problem));
      else resolve(data);
    };
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}

export interface Imported {
  /** Null if it has nowhere to stand, which another scale or up axis may mend. */
  level: Level | null;
  description: string;
  doubts: string[];
}

/** Throws an error whose message names the file and the cause. */
export async function importLevel(
  files: File[],
  placing: Placing,
  progress: Progress,
  signal: AbortSignal,
): Promise<Imported> {
  const file = levelAmong(files);
  const { positions, normals, bvh, places, start } = await readInWorker(
    { level: file, files, placing },
    progress,
    signal,
  );
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3));
  geometry.boundsTree = MeshBVH.deserialize(bvh, geometry);
  geometry.computeBoundingBox();
  const bounds = geometry.boundingBox!;
  const description = `${file.name}: ${describeSize(positions.length / 9, bounds)}.`;
  const doubts = doubtsAbout(bounds);
  if (!start) return { level: null, description: `${description} It has no floor with room to stand.`, doubts };

  const mesh = new Mesh(geometry, masonry({ color: 0xe3cba6, side: DoubleSide }));
  const revive = (place: Vector3Like): Vector3 => new Vector3().copy(place);
  const level = { root: mesh, solid: [mesh], seeThrough: [], start: revive(start), places: places.map(revive), bounds };
  return { level, description, doubts };
}
