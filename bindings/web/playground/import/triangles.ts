import { InstancedMesh, LoadingManager, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import type { BufferGeometry, Object3D } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

import { FileError } from './files.js';
import { matrixOf } from './placing.js';
import type { Placing } from './placing.js';

export interface Job {
  level: File;
  /** All that was dropped, since a .gltf may keep its geometry in other files. */
  files: File[];
  placing: Placing;
}

function parseObj(text: string): Object3D {
  // OBJLoader would read 1,5 as 1.
  const comma = /^[ \t]*v[ \t][^#\n]*,.*/m.exec(text);
  if (comma) throw new Error(`'${comma[0].trim()}' has a comma. Export it with decimal points`);
  // One loose edge or point would make it drop every face of the same object.
  return new OBJLoader().parse(text.replace(/^[ \t]*[lp][ \t].*/gm, ''));
}

function fileAt(url: string, files: File[]): File {
  const name = decodeURIComponent(url.split('/').pop()!);
  const file = files.find((dropped) => dropped.name === name);
  if (!file) throw new Error(`it needs ${name}. Now drop that file`);
  return file;
}

/** GLTFLoader reads what there is of a short buffer, and fails later or never. */
function checkBufferLengths(parser: GLTFParser, files: File[]): GLTFLoaderPlugin {
  const { buffers = [] } = parser.json as { buffers?: { uri?: string; byteLength: number }[] };
  const beforeRoot = (): null => {
    for (const { uri, byteLength } of buffers) {
      if (uri === undefined || uri.startsWith('data:')) continue;
      const { name, size } = fileAt(uri, files);
      if (size < byteLength) throw new FileError(name, `it is cut short, with ${size} of its ${byteLength} bytes`);
    }
    return null;
  };
  return { name: 'checkBufferLengths', beforeRoot };
}

async function parseGltf({ level, files }: Job): Promise<Object3D> {
  const manager = new LoadingManager().setURLModifier((url) =>
    url.startsWith('data:') ? url : URL.createObjectURL(fileAt(url, files)),
  );
  // Only the shape matters here, so no texture has to be found or decoded.
  const withoutMaterials = { name: 'withoutMaterials', loadMaterial: () => Promise.resolve(new MeshBasicMaterial()) };
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register(() => withoutMaterials);
  loader.register((parser) => checkBufferLengths(parser, files));
  const bytes = await level.arrayBuffer();
  try {
    return (await loader.parseAsync(bytes, '')).scene;
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('DRACOLoader'))
      throw new Error('it is compressed with Draco. Export it without', { cause: error });
    if (error instanceof SyntaxError || error instanceof RangeError || error instanceof TypeError) {
      throw new Error(`it is cut short, or is not glTF (${message})`, { cause: error });
    }
    throw error;
  }
}

/** Three corners for each triangle, in world space. */
function cornersOf(root: Object3D | undefined, placing: Matrix4): Float32Array {
  const placed: [BufferGeometry, Matrix4][] = [];
  root?.updateMatrixWorld(true);
  root?.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry } = object as Mesh;
    const matrixWorld = placing.clone().multiply(object.matrixWorld);
    if (!geometry.attributes.position) return;
    if (!(object instanceof InstancedMesh)) return void placed.push([geometry, matrixWorld]);
    for (let index = 0; index < object.count; index++) {
      placed.push([geometry, object.getMatrixAt(index, new Matrix4()).premultiply(matrixWorld)]);
    }
  });
  const countOf = (geometry: BufferGeometry): number =>
    3 * Math.floor((geometry.index ?? geometry.attributes.position).count / 3);
  const corners = new Float32Array(3 * placed.reduce((sum, [geometry]) => sum + countOf(geometry), 0));
  const point = new Vector3();
  let end = 0;
  for (const [geometry, matrix] of placed) {
    // A mirrored node's triangles would face inward.
    const isMirrored = matrix.determinant() < 0;
    for (let at = 0, count = countOf(geometry); at < count; at++, end += 3) {
      const corner = isMirrored ? count - 1 - at : at;
      point.fromBufferAttribute(geometry.attributes.position, geometry.index?.getX(corner) ?? corner);
      point.applyMatrix4(matrix).toArray(corners, end);
    }
  }
  return corners;
}

async function readCorners(job: Job): Promise<Float32Array> {
  if (job.level.size === 0) throw new Error('it is empty');
  const isObj = /\.obj$/i.test(job.level.name);
  const corners = cornersOf(isObj ? parseObj(await job.level.text()) : await parseGltf(job), matrixOf(job.placing));
  if (corners.length === 0) throw new Error('it has no triangles');
  if (!corners.every(Number.isFinite)) throw new Error('a face uses a vertex that is missing or is not a number');
  return corners;
}

/** Three corners for each of a level's triangles, in metres with Y up. An error names the file and the cause. */
export async function readTriangles(job: Job): Promise<Float32Array> {
  try {
    return await readCorners(job);
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(job.level.name, (error as Error).message.replace('THREE.GLTFLoader: ', ''));
  }
}
