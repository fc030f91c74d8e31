import { InstancedMesh, LoadingManager, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import type { BufferGeometry, Object3D } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

export interface Job {
  level: File;
  /** All that was dropped, since a .gltf may keep its geometry in other files. */
  files: File[];
}

function parseObj(text: string): Object3D {
  // OBJLoader would read 1,5 as 1.
  const comma = /^[ \t]*v[ \t][^#\n]*,.*/m.exec(text);
  if (comma) throw new Error(`'${comma[0].trim()}' has a comma. Export it with decimal points`);
  // One loose edge or point would make it drop every face of the same object.
  return new OBJLoader().parse(text.replace(/^[ \t]*[lp][ \t].*/gm, ''));
}

async function parseGltf({ level, files }: Job): Promise<Object3D> {
  const manager = new LoadingManager().setURLModifier((url) => {
    if (url.startsWith('data:')) return url;
    const name = decodeURIComponent(url.split('/').pop()!);
    const file = files.find((dropped) => dropped.name === name);
    if (!file) throw new Error(`it needs ${name}. Drop the two files together, or export a .glb`);
    return URL.createObjectURL(file);
  });
  // Only the shape matters here, so no texture has to be found or decoded.
  const withoutMaterials = { name: 'withoutMaterials', loadMaterial: () => Promise.resolve(new MeshBasicMaterial()) };
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register(() => withoutMaterials);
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
function cornersOf(root: Object3D | undefined): Float32Array {
  const placed: [BufferGeometry, Matrix4][] = [];
  root?.updateMatrixWorld(true);
  root?.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, matrixWorld } = object as Mesh;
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
    for (let at = 0, count = countOf(geometry); at < count; at++, end += 3) {
      point.fromBufferAttribute(geometry.attributes.position, geometry.index?.getX(at) ?? at);
      point.applyMatrix4(matrix).toArray(corners, end);
    }
  }
  return corners;
}

/** Three corners for each of a level's triangles, in world space. An error's message follows "Cannot read FILE:". */
export async function readTriangles(job: Job): Promise<Float32Array> {
  if (job.level.size === 0) throw new Error('it is empty');
  const isObj = /\.obj$/i.test(job.level.name);
  const corners = cornersOf(isObj ? parseObj(await job.level.text()) : await parseGltf(job));
  if (corners.length === 0) throw new Error('it has no triangles');
  if (!corners.every(Number.isFinite)) throw new Error('a face uses a vertex that is missing or is not a number');
  return corners;
}
