// Times an update on large three.js scenes, each beside something that a game does to the same scene.

import type { Physics } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import * as THREE from 'three';

/** The path of another release's `nearface/three`, whose meshes are then a yardstick too. */
const released = process.argv[2] ? ((await import(process.argv[2])) as { MeshPhysics: typeof MeshPhysics }) : null;

const DT = 1 / 60;

/** Of processor time, which other processes do not add to. */
function milliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

/** Each round returns our time and the yardstick's. Medians leave out the warming up. */
function report(name: string, yardstick: string, rounds: number, round: (index: number) => [number, number]): void {
  const times = Array.from({ length: rounds }, (_, index) => round(index));
  const [ours, theirs] = [0, 1].map((who) => median(times.map((pair) => pair[who])));
  console.log(`${name.padEnd(52)} ${ours.toFixed(3).padStart(7)} ms, ${(ours / theirs).toFixed(2)} times ${yardstick}`);
}

/** Times a frame of a player who stands among the level's things and orbits, and a ray along the view. */
function orbiting(
  level: THREE.Object3D[],
  physics: Physics = new MeshPhysics(level),
): Record<'frame' | 'raycast', () => number> {
  const [camera, target] = [new THREE.PerspectiveCamera(60, 16 / 9, 0.3), new THREE.Vector3(0, 1.5, 0)];
  const rig = new NearfaceCamera(camera, target, physics);
  let angle = 0;
  const frame = (): number => {
    camera.position.setFromSphericalCoords(4, 1.4, (angle += 0.02)).add(target);
    camera.lookAt(target);
    return milliseconds(() => rig.update(DT));
  };
  const [raycaster, middle] = [new THREE.Raycaster(), new THREE.Vector2()];
  const raycast = (): number => {
    raycaster.setFromCamera(middle, camera);
    return milliseconds(() => raycaster.intersectObjects(level));
  };
  return { frame, raycast };
}

function placeOnGrid(index: number, count: number, object: THREE.Object3D): THREE.Object3D {
  const side = 2 * Math.ceil(Math.sqrt(count) / 2);
  object.position.set(5 * ((index % side) - side / 2 + 0.5), 1, 5 * (Math.floor(index / side) - side / 2 + 0.5));
  object.rotation.y = index;
  object.updateMatrixWorld();
  return object;
}

function meshes(geometry: () => THREE.BufferGeometry): THREE.Group {
  const [level, material] = [new THREE.Group(), new THREE.MeshBasicMaterial()];
  for (let index = 0; index < 5000; index++) level.add(placeOnGrid(index, 5000, new THREE.Mesh(geometry(), material)));
  return level;
}

const pillar = (): THREE.BufferGeometry => new THREE.CylinderGeometry(0.5, 0.5, 4, 12);
const shared = pillar();

// A minute of play in a small level, so that the engine has compiled both sides.
const small = new THREE.Group();
for (let index = 0; index < 16; index++) small.add(placeOnGrid(index, 16, new THREE.Mesh(shared)));
for (let count = 0, { frame, raycast } = orbiting([small]); count < 3600; count++) {
  frame();
  raycast();
}

const LEVELS: Record<string, () => THREE.Object3D[]> = {
  'of one geometry': () => [meshes(() => shared)],
  'listed one by one': () => meshes(() => shared).children,
  'with their own geometries': () => [meshes(pillar)],
};

for (const [name, makeLevel] of Object.entries(LEVELS)) {
  const level = makeLevel();
  const { frame, raycast } = orbiting(level);
  console.log(`${`5,000 meshes ${name}, first update`.padEnd(52)} ${frame().toFixed(3).padStart(7)} ms`);
  report(`5,000 meshes ${name}`, 'a Raycaster call', 200, () => [frame(), raycast()]);
  if (!released) continue;
  const theirs = orbiting(level, new released.MeshPhysics(level)).frame;
  report(`5,000 meshes ${name}`, 'release 1.1', 50, () => [frame(), theirs()]);
}

{
  const [forest, tree] = [new THREE.InstancedMesh(shared, undefined, 50_000), new THREE.Object3D()];
  for (let index = 0; index < forest.count; index++)
    forest.setMatrixAt(index, placeOnGrid(index, forest.count, tree).matrix);
  const { frame } = orbiting([forest]);
  const [yardstick, theirs] = released
    ? ['release 1.1', orbiting([forest], new released.MeshPhysics([forest])).frame]
    : ['its computeBoundingSphere', () => milliseconds(() => forest.computeBoundingSphere())];
  report('50,000 instances, of which one moves', yardstick, 100, (index) => {
    forest.setMatrixAt(7, tree.matrix.setPosition(10, 1, index / 10));
    forest.instanceMatrix.needsUpdate = true;
    return [frame(), theirs()];
  });
}

{
  const level = new THREE.Group();
  const { frame } = orbiting([level]);
  const ground = new THREE.PlaneGeometry(64, 64, 224, 224).rotateX(-Math.PI / 2);
  for (const [name, x] of Object.entries({ '1 km away': 1000, underfoot: 0 })) {
    report(`A chunk of 100,000 triangles is added ${name}`, 'its computeBoundingBox', 21, () => {
      const chunk = new THREE.Mesh(ground.clone()).translateX(x);
      level.clear().add(chunk);
      return [frame(), milliseconds(() => chunk.geometry.computeBoundingBox())];
    });
  }
}
