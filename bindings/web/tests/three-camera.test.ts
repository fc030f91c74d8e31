import assert from 'node:assert/strict';
import { test } from 'node:test';

import { NearfaceCamera } from 'nearface/three';
import { BoxGeometry, Group, Mesh, OrthographicCamera, PerspectiveCamera, Plane, Vector3 } from 'three';
import type { Camera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

import { CameraControls } from '../measure/camera-controls.js';
import { DT, NEAR, SKIN, assertAt, assertNear, cameraOnBoom, eyeAtWall, repeat, wallMesh } from './support/scenes.js';

/** The corners of the near face, from the two matrices that the renderer draws with. */
function drawnCorners(camera: Camera): Vector3[] {
  camera.updateMatrixWorld();
  const toWorld = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).invert();
  return [-1, 1].flatMap((x) => [-1, 1].map((y) => new Vector3(x, y, -1).applyMatrix4(toWorld)));
}

const deepestZ = (camera: Camera): number => Math.max(...drawnCorners(camera).map(({ z }) => z));

/** Each makes controls, and returns their target and a frame of a player who orbits and zooms. */
const CONTROLS: Record<string, (camera: PerspectiveCamera) => { target: Vector3; frame: () => void }> = {
  OrbitControls(camera) {
    const controls = Object.assign(new OrbitControls(camera), {
      enableDamping: true,
      autoRotate: true,
      autoRotateSpeed: 15,
    });
    return { target: controls.target, frame: () => void controls.update(DT) };
  },
  'camera-controls'(camera) {
    const [controls, target] = [new CameraControls(camera), new Vector3()];
    const frame = (): void => {
      void controls.rotate(0.03, 0, true);
      controls.update(DT);
      controls.getTarget(target, false);
    };
    return { target, frame };
  },
};

for (const [name, attach] of Object.entries(CONTROLS)) {
  test(`${name} moves exactly as it does alone, while the drawn camera keeps out of a wall`, () => {
    const [camera, alone] = [cameraOnBoom(), cameraOnBoom()];
    const [controls, controlsAlone] = [attach(camera), attach(alone)];
    const rig = new NearfaceCamera(camera, controls.target, [wallMesh(2)]);
    rig.settings.applyPreset('adventure');
    rig.shoulder = 0.4;
    let framesSaved = 0;
    repeat(400, () => {
      controls.frame();
      controlsAlone.frame();
      rig.update(DT);
      assertAt(camera.position, alone.position, 1e-9);
      assertNear(camera.quaternion.angleTo(alone.quaternion), 0, 1e-6);
      assert.ok(deepestZ(camera) < 2);
      assertAt(camera.getWorldPosition(new Vector3()), rig.placement.eye, 1e-9);
      framesSaved += Number(deepestZ(alone) > 2);
    });
    assert.ok(framesSaved > 50);
  });
}

test('the projection follows the near distance, down and back up', () => {
  const camera = new PerspectiveCamera(90, 2, 0.5);
  camera.position.z = 4;
  const side = wallMesh(0).rotateY(Math.PI / 2);
  side.position.x = 0.3;
  const rig = new NearfaceCamera(camera, new Vector3(), [side]);
  rig.update(DT);
  assert.ok(camera.near < 0.5);
  assert.ok(drawnCorners(camera).every(({ x }) => x < 0.3));
  side.position.x = 50;
  repeat(300, () => rig.update(DT));
  assertNear(drawnCorners(camera)[0].z, 3.5);

  camera.near = 0.2;
  repeat(300, () => rig.update(DT));
  assertNear(drawnCorners(camera)[0].z, 3.8);
});

test('zoom, view offsets and orthographic lenses stop with a corner at the wall', () => {
  const zoomed = Object.assign(cameraOnBoom(), { zoom: 0.6, filmOffset: 9 });
  const tiled = cameraOnBoom();
  tiled.setViewOffset(1600, 900, 800, 0, 800, 450);
  for (const camera of [zoomed, tiled, new OrthographicCamera(-0.2, 0.6, 0.3, -0.3, NEAR)]) {
    camera.updateProjectionMatrix();
    camera.position.set(-2, -1, 4);
    camera.lookAt(0, 0, 0);
    new NearfaceCamera(camera, new Vector3(), [wallMesh(2)]).update(DT);
    assert.ok(deepestZ(camera) < 2 && deepestZ(camera) > 2 - 3 * SKIN, `${camera.type}: ${deepestZ(camera)}`);
  }
});

test('the camera may hang from the moving, scaled object that it follows, and carry things', () => {
  const [camera, hero, torch] = [cameraOnBoom(), new Group(), wallMesh(-1)];
  hero.add(camera.add(torch)).scale.setScalar(2);
  camera.position.set(0, 0.75, 2);
  const rig = new NearfaceCamera(camera, hero, [new Group().add(hero, wallMesh(2))]);
  rig.targetOffset.y = 1.5;
  hero.position.x = 3;
  rig.update(DT);
  assertAt(camera.getWorldPosition(new Vector3()), { x: 3, y: 1.5, z: eyeAtWall(2) });
  assertNear(deepestZ(camera), 2 - SKIN);
  assertNear(torch.getWorldPosition(new Vector3()).z, eyeAtWall(2) - 1);
});

test('release and dispose hand the camera back', () => {
  for (const handBack of ['release', 'dispose'] as const) {
    const camera = cameraOnBoom();
    const side = wallMesh(0).rotateY(Math.PI / 2);
    side.position.x = 0.1;
    const rig = new NearfaceCamera(camera, new Vector3(), [wallMesh(2), side]);
    assert.ok(rig.update(DT).near < NEAR);
    rig[handBack]();
    assert.deepEqual(drawnCorners(camera), drawnCorners(cameraOnBoom()));
    camera.position.z = 7;
    assertNear(deepestZ(camera), 7 - NEAR);
  }
});

test('a refused update leaves the last frame as it was drawn', () => {
  const camera = cameraOnBoom();
  const rig = new NearfaceCamera(camera, new Vector3(), [wallMesh(2)]);
  rig.update(DT);
  const before = drawnCorners(camera);
  camera.position.x = NaN;
  assert.throws(() => rig.update(DT), /eye is \(NaN/);
  assert.deepEqual(drawnCorners(camera), before);
  assert.throws(() => new NearfaceCamera(new Group() as never, new Vector3(), []), /must be a PerspectiveCamera/);
});

test('a negative step counts as none, and one that is no number is refused', () => {
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [wallMesh(2)]);
  assertNear(rig.update(-0.03).distance, eyeAtWall(2));
  for (const dt of [NaN, -Infinity, undefined]) assert.throws(() => rig.update(dt!), /dt is/);
});

test('a clone of the camera moves freely', () => {
  const camera = cameraOnBoom();
  new NearfaceCamera(camera, new Vector3(), [wallMesh(2)]).update(DT);
  camera.updateMatrixWorld();
  for (const clone of [camera.clone(), new PerspectiveCamera().copy(camera)]) {
    clone.position.set(0, 0, -7);
    clone.lookAt(0, 0, 0);
    assertNear(deepestZ(clone), NEAR - 7);
  }
  assertNear(deepestZ(camera), 2 - SKIN);
});

/** It crosses the boom at 40 degrees, so that a slide along it gains a lot. */
const slantedWall = (): Group => new Group().add(wallMesh(0.4)).rotateY(0.87);

test('getWorldDirection gives the drawn view, or on request the wanted one', () => {
  const camera = cameraOnBoom();
  const rig = new NearfaceCamera(camera, new Vector3(), [slantedWall()]);
  rig.settings.applyPreset('adventure');
  repeat(300, () => rig.update(DT));
  assert.ok(rig.placement.forward.z > -0.95);
  assertAt(camera.getWorldDirection(new Vector3()), rig.placement.forward);
  rig.reportsWantedDirection = true;
  assertAt(camera.getWorldDirection(new Vector3()), { x: 0, y: 0, z: -1 });
});

test('a focus stays in the picture, where the slide would lose it', () => {
  const enemy = new Group().translateZ(-8);
  const isInPicture = (focus: Group | null): boolean => {
    const camera = Object.assign(cameraOnBoom(), { aspect: 0.8 });
    camera.updateProjectionMatrix();
    const rig = new NearfaceCamera(camera, new Vector3(), [slantedWall()]);
    rig.settings.applyPreset('adventure');
    rig.focus = focus;
    repeat(300, () => rig.update(DT));
    const { x, y } = enemy.position.clone().project(camera);
    return Math.abs(x) <= 1 && Math.abs(y) <= 1;
  };
  assert.deepEqual([isInPicture(null), isInPicture(enemy)], [false, true]);
});

test('a surface keeps the face on its side, until it is taken away', () => {
  const camera = cameraOnBoom();
  const rig = new NearfaceCamera(camera, new Vector3(), []);
  const lowest = (): number => {
    repeat(300, () => rig.update(DT));
    return Math.min(...drawnCorners(camera).map(({ y }) => y));
  };
  rig.surface = new Plane(new Vector3(0, 2, 0), -0.2);
  assert.ok(lowest() >= 0.1 && lowest() < 0.3);
  rig.surface = null;
  assert.ok(lowest() < 0);
});

test('with a body, a head that is through a wall leaves the camera in the room', () => {
  const hero = new Mesh(new BoxGeometry()).translateY(-1).translateZ(-2);
  const staysIn = (body: Partial<NearfaceCamera>): boolean => {
    const camera = cameraOnBoom();
    Object.assign(new NearfaceCamera(camera, new Vector3(), [wallMesh(-1.3), hero]), body).update(DT);
    return deepestZ(camera) < -1.3;
  };
  assert.ok(!staysIn({}));
  assert.ok(staysIn({ bodyOffset: new Vector3(0, 0, -2) }));
  assert.ok(staysIn({ body: hero, bodyOffset: new Vector3(0, 1, 0) }));
});

test('the aim starts level with the character', () => {
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [wallMesh(2)]);
  rig.shoulder = 0.5;
  assertAt(rig.update(DT).aimOrigin, { x: 0.5, y: 0, z: 0 });
});
