// Reads a level, builds its BVH and surveys it, off the main thread, so that the page keeps playing and can show progress.

import { BufferAttribute, BufferGeometry, Mesh } from 'three';
import type { Vector3Like } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

import { Body } from '../play/body.js';
import { survey } from '../play/places.js';
import { readTriangles } from './triangles.js';
import type { Job } from './triangles.js';

export type Report =
  | { stage: string; share: number }
  | { problem: string }
  | {
      positions: Float32Array;
      normals: Float32Array;
      bvh: ReturnType<typeof MeshBVH.serialize>;
      places: Vector3Like[];
      start: Vector3Like | undefined;
    };

const report = (message: Report): void => self.postMessage(message);

async function read(job: Job): Promise<Report> {
  report({ stage: 'Reading', share: 0.05 });
  const positions = await readTriangles(job);

  const stage = `Sorting ${(positions.length / 9).toLocaleString('en')} triangles`;
  report({ stage, share: 0.4 });
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  geometry.computeVertexNormals();
  let percent = 0;
  const onProgress = (share: number): void => {
    if (100 * share < percent) return;
    percent += 2;
    report({ stage, share: 0.4 + 0.4 * share });
  };
  const tree = (geometry.boundsTree = new MeshBVH(geometry, { onProgress }));

  report({ stage: 'Looking for a place to start', share: 0.85 });
  geometry.computeBoundingBox();
  const { places, start } = survey(new Body([new Mesh(geometry)], geometry.boundingBox!));
  const bvh = MeshBVH.serialize(tree, { cloneBuffers: false });
  return { positions, normals: geometry.attributes.normal.array as Float32Array, bvh, places, start };
}

self.onmessage = ({ data }: MessageEvent<Job>) => {
  read(data).then(report, (error: Error) => report({ problem: error.message }));
};
