import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getHeapSpaceStatistics } from 'node:v8';

import { CameraSolver, PRESETS, Settings } from 'nearface';
import type { Physics } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, PlaneGeometry, Vector3 } from 'three';

import {
  DT,
  HalfSpace,
  assertNear,
  cameraOnBoom,
  eyeAtWall,
  repeat,
  solverOnBoom,
  wallMesh,
} from './support/scenes.js';

// The package keeps its module to itself, so this comes from beside its entry point.
const { wasm } = (await import(
  new URL('module.js', import.meta.resolve('nearface')).href
)) as typeof import('../src/module.js');
const moduleBytes = (): number => wasm().exports.memory.buffer.byteLength;

test('the memory may grow between frames, and in the middle of a query', () => {
  const [solver, wall] = [solverOnBoom<string>(), new HalfSpace(2)];
  const crowd: CameraSolver[] = [];
  const grow = (): void => {
    for (const before = moduleBytes(); moduleBytes() === before;) crowd.push(new CameraSolver());
  };
  const growing: Physics<string> = {
    overlapBox(box, hit) {
      grow();
      return wall.overlapBox(box, hit);
    },
  };
  assertNear(solver.update(growing, DT).distance, eyeAtWall(2));
  grow();
  assertNear(solver.update(wall, DT).distance, eyeAtWall(2));
  assert.equal(solver.placement.blocker, 'wall');
  for (const camera of crowd) camera.dispose();
});

test('disposing of a camera frees its memory', () => {
  new CameraSolver().dispose();
  const before = moduleBytes();
  repeat(5000, () => new CameraSolver().dispose());
  assert.equal(moduleBytes(), before);
});

test('streamed and animated geometry does not pile up, and a disposed camera frees its meshes', () => {
  const level = new Group();
  const chunk = (): Mesh => new Mesh(new PlaneGeometry(9, 9, 20, 20)).translateZ(2);
  const water = chunk();
  const play = (): void => {
    const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [level, water]);
    repeat(1500, (frame) => {
      if (frame % 10 === 0) level.clear().add(chunk());
      water.geometry.attributes.position.needsUpdate = true;
      rig.update(DT);
    });
    rig.dispose();
  };
  const before = moduleBytes();
  repeat(4, play);
  // They copy 6,600 chunks of over 10 KB.
  assert.ok(moduleBytes() - before < 5e6, `${moduleBytes() - before} bytes`);
});

test('a far mesh is not copied until the camera comes near', () => {
  const far = new Mesh(new PlaneGeometry(9, 9, 700, 700)).translateZ(1000);
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [far]);
  const before = moduleBytes();
  rig.update(DT);
  assert.ok(moduleBytes() - before < 1e6);
  far.position.z = 2;
  assertNear(rig.update(DT).distance, eyeAtWall(2));
  assert.ok(moduleBytes() - before > 1e7);
});

/** Counts once the engine has compiled `frame`. Before that, it puts every fraction on the heap. */
function bytesPerFrame(frame: (index: number) => unknown): number {
  const used = (): number =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size;
  const frames = 4000;
  repeat(5 * frames, frame);
  gc!();
  const before = used();
  repeat(frames, frame);
  return (used() - before) / frames;
}

/** The smallest thing that V8 allocates. */
const NUMBER_BYTES = 12;

test('the count of garbage sees one number a frame', () => {
  const kept: unknown[] = ['not only numbers'];
  assert.ok(bytesPerFrame((index) => void (kept[0] = index + 0.5)) >= NUMBER_BYTES);
});

test('a frame makes no garbage', () => {
  const bush = new Mesh(new BoxGeometry().translate(1, 0, 1));
  const posts = new InstancedMesh(new BoxGeometry(0.2, 5, 0.2).translate(-1, 0, 1), undefined, 2);
  const door = wallMesh(2);
  const physics = new MeshPhysics([new Group().add(door), posts], { seeThrough: [bush] });
  const camera = cameraOnBoom();
  const rigs = PRESETS.map(
    (name) => new NearfaceCamera(camera, new Vector3(), physics, new Settings().applyPreset(name)),
  );
  // Poses are made beforehand, since it is not three.js's own garbage that is counted.
  camera.matrixAutoUpdate = false;
  const orbit = Array.from({ length: 600 }, (_, step) =>
    new Matrix4().makeRotationY((step * Math.PI) / 300).multiply(new Matrix4().makeTranslation(0, 0, 4)),
  );
  let blockedFrames = 0;
  const bytes = bytesPerFrame((index) => {
    const pose = orbit[index % orbit.length];
    camera.matrix.copy(pose);
    door.position.z = 2 + Math.sin(index / 70);
    if (rigs[(index >> 10) % rigs.length].update(DT).blocker) blockedFrames++;
  });
  assert.ok(blockedFrames > 1000);
  assert.ok(bytes < NUMBER_BYTES / 4, `${bytes} bytes a frame`);
});
