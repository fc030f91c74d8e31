import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, Triangle, Vector3 } from 'three';
import type { Box3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

import { Character } from '../play/character.js';
import type { Level } from '../world/level.js';
import { masonry } from '../world/materials.js';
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

/** The middle of a large floor with headroom, near the middle of all such floors. */
function findStart(mesh: Mesh): Vector3 | undefined {
  const { position } = mesh.geometry.attributes;
  const [triangle, normal] = [new Triangle(), new Vector3()];
  const floors: { first: number; area: number }[] = [];
  for (let first = 0; first < position.count; first += 3) {
    triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2).getNormal(normal);
    // A floor that is wound the wrong way is still better than none.
    if (Math.abs(normal.y) > 0.8) floors.push({ first, area: triangle.getArea() * (normal.y > 0 ? 1 : 1e-6) });
  }
  floors.sort((a, b) => b.area - a.area);
  const character = new Character([mesh]);
  const places = floors
    .slice(0, 200)
    .filter(({ area }) => area > floors[0].area / 1000)
    .map(({ first }) =>
      triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2).getMidpoint(new Vector3()),
    )
    .filter((place) => {
      character.placeAt(place);
      return character.room(0, 1, 0, 0.3) === Infinity;
    });
  const middle = places.reduce((sum, place) => sum.add(place), new Vector3()).divideScalar(places.length);
  // Lower is better, since the top of a closed level is a floor too.
  const cost = (place: Vector3): number => Math.hypot(place.x - middle.x, place.z - middle.z) + 3 * place.y;
  return places.sort((a, b) => cost(a) - cost(b))[0];
}

function describe(triangles: number, bounds: Box3): string {
  const size = bounds
    .getSize(new Vector3())
    .toArray()
    .map((length) => Number(length.toPrecision(3)));
  return `${triangles.toLocaleString('en')} triangle${triangles === 1 ? '' : 's'}, ${size.join(' × ')} m`;
}

/** Throws an error whose message names the file and the cause. */
export async function importLevel(
  files: File[],
  progress: Progress,
  signal: AbortSignal,
): Promise<{ level: Level; description: string }> {
  const file = files.find(({ name }) => /\.(glb|gltf|obj)$/i.test(name));
  if (!file) throw new Error(`Cannot read ${files[0].name}: a level must be a .glb, .gltf or .obj file.`);
  try {
    const { positions, normals, bvh } = await readInWorker({ level: file, files }, progress, signal);
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3));
    geometry.boundsTree = MeshBVH.deserialize(bvh, geometry);
    geometry.computeBoundingBox();
    const bounds = geometry.boundingBox!;
    const description = describe(positions.length / 9, bounds);
    const mesh = new Mesh(geometry, masonry({ color: 0xe3cba6, side: DoubleSide }));
    const start = findStart(mesh);
    if (!start) throw new Error(`it has no floor with room to stand (${description}). Export it in metres, with Y up`);
    const level = { root: mesh, solid: [mesh], seeThrough: [], start, bottom: bounds.min.y - 5 };
    return { level, description: `${file.name}: ${description}` };
  } catch (error) {
    throw new Error(`Cannot read ${file.name}: ${(error as Error).message.replace(/\.$/, '')}.`, { cause: error });
  }
}
