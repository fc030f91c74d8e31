// Answers shots through NearfaceCamera, and reports the camera as three.js would draw it.

import type { Physics } from 'nearface';
import { RapierPhysics } from 'nearface/rapier';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import { Mesh, PerspectiveCamera, Vector3 } from 'three';
import type { BufferGeometry } from 'three';

import { readLevel, readSettings, readShots, setLens } from './inputs.js';

async function rapierPhysics(level: BufferGeometry): Promise<Physics> {
  const rapier = await import('@dimforge/rapier3d-compat');
  await rapier.init();
  const world = new rapier.World({ x: 0, y: 0, z: 0 });
  const { array, count } = level.attributes.position;
  const indices = Uint32Array.from({ length: count }, (_, index) => index);
  world.createCollider(rapier.ColliderDesc.trimesh(array as Float32Array, indices));
  world.step();
  return new RapierPhysics(rapier, world);
}

async function replay(): Promise<void> {
  const [backEnd, job] = process.argv.slice(2);
  const level = readLevel(job);
  const shots = readShots(job);
  const physics: Physics = backEnd === 'three' ? new MeshPhysics([new Mesh(level)]) : await rapierPhysics(level);
  if (physics instanceof MeshPhysics) physics.buildAll();
  const camera = new PerspectiveCamera();
  const rig = new NearfaceCamera(camera, new Vector3(), physics, readSettings(job));

  const lines = ['x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade'];
  const point = new Vector3();
  let milliseconds = 0;
  shots.forEach((shot, index) => {
    if (shot.dt === 0) rig.release();
    setLens(camera, shot, shots[index - 1]);
    camera.position.copy(shot.eye);
    camera.lookAt(point.addVectors(shot.eye, shot.forward));
    rig.target = shot.target;
    rig.shoulder = shot.shoulder;
    const started = performance.now();
    try {
      rig.update(shot.dt);
    } catch (error) {
      throw new Error(`shot ${index + 1}: ${(error as Error).message}`, { cause: error });
    }
    milliseconds += performance.now() - started;
    const { verdict, queries, fade } = rig.placement;
    const text = (vector: Vector3): string =>
      vector
        .toArray()
        .map((part) => part.toFixed(7))
        .join();
    const eye = text(camera.getWorldPosition(point));
    const forward = text(camera.getWorldDirection(point));
    lines.push([eye, camera.near, Number(verdict === 'clear'), queries, forward, fade].join());
  });
  console.log(lines.join('\n'));
  console.error(`ns_per_shot=${Math.round((milliseconds * 1e6) / shots.length)}`);
}

await replay().catch((error: Error) => {
  console.error(`replay: ${error.message}`);
  process.exitCode = 1;
});
