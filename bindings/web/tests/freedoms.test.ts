// What a camera does beyond zooming must reach the camera that three.js draws.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Note, Settings } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import { BoxGeometry, Mesh, Vector3 } from 'three';

import { DT, assertAt, assertNear, cameraOnBoom, repeat, wallMesh } from './support/scenes.js';

test('a see-through mesh fades in and out, and never pushes the camera', () => {
  const bush = new Mesh(new BoxGeometry().translate(0, 0, 2));
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), new MeshPhysics([bush], { seeThrough: [bush] }));
  const { placement } = rig;
  repeat(120, () => assertNear(rig.update(DT).distance, 4));
  assert.equal(placement.occluderCount, 1);
  assert.ok(placement.occluders[0].collider?.object === bush);
  assertNear(placement.occluders[0].fade, 1, 0.01);
  bush.position.x = 9;
  repeat(3, () => rig.update(DT));
  assert.ok(placement.occluders[0].fade > 0 && placement.occluders[0].fade < 1);
  repeat(240, () => rig.update(DT));
  assert.equal(placement.occluderCount, 0);
  assert.equal(placement.occluders[0].collider, null);
});

test('a pole that passes is named until its fade is over', () => {
  const pole = new Mesh(new BoxGeometry(0.2, 9, 0.2)).translateZ(2);
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [pole]);
  const { passing } = rig.placement;
  let deepest = 0;
  repeat(300, (frame) => {
    pole.position.x = frame * DT - 1;
    rig.update(DT);
    assert.ok(passing.fade === 0 || passing.collider?.object === pole);
    deepest = Math.max(deepest, passing.fade);
  });
  assert.ok(deepest > 0.2 && passing.collider === null, `it faded by ${deepest}`);
});

test('shake is drawn at once', () => {
  const camera = cameraOnBoom();
  const rig = new NearfaceCamera(camera, new Vector3(), []);
  rig.update(DT);
  rig.shake.set(0.1, -0.2, 0);
  rig.update(DT);
  assertAt(camera.getWorldPosition(new Vector3()), { x: 0.1, y: -0.2, z: 4 });
});

test('a locked shoulder is drawn on that side', () => {
  const camera = cameraOnBoom();
  const rig = new NearfaceCamera(camera, new Vector3(), [], new Settings().applyPreset('shooter'));
  Object.assign(rig, { shoulder: 0.6, sideLock: 'other' });
  repeat(180, () => rig.update(DT));
  assert.ok(rig.placement.swapped);
  assertAt(camera.getWorldPosition(new Vector3()), { x: -0.6, y: 0, z: 4 });
});

test('a camera that slides along a wall is drawn looking at the target', () => {
  const camera = cameraOnBoom();
  const [target, wall] = [new Vector3(0, 0, -4), wallMesh(0.8)];
  const rig = new NearfaceCamera(camera, target, [wall], new Settings().applyPreset('adventure'));
  repeat(240, (frame) => {
    target.z = Math.min(frame / 30 - 4, 0);
    camera.position.set(3.4, 0.5, 2).add(target);
    camera.lookAt(target);
    rig.update(DT);
  });
  assert.ok(rig.placement.notes & Note.turned);
  const toTarget = target.clone().sub(camera.getWorldPosition(new Vector3())).normalize();
  assertAt(camera.getWorldDirection(new Vector3()), toTarget, 0.01);
});
