// Reads a level and builds its BVH, off the main thread, so that the page keeps playing and can show progress.

import { BufferAttribute, BufferGeometry } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

import { readTriangles } from './triangles.js';
import type { Job } from './triangles.js';

export type Report =
  | { stage: string; share: number }
  | { problem: string }
  | { positions: Float32Array; normals: Float32Array; bvh: ReturnType<typeof MeshBVH.serialize> };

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
    report({ stage, share: 0.4 + 0.55 * share });
  };
  const bvh = MeshBVH.serialize(new MeshBVH(geometry, { onProgress }), { cloneBuffers: false });
  return { positions, normals: geometry.attributes.normal.array as Float32Array, bvh };
}

self.onmessage = ({ data }: MessageEvent<Job>) => {
  read(data).then(report, (error: Error) => report({ problem: error.message.replace('THREE.GLTFLoader: ', '') }));
};
