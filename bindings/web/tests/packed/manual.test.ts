// Installs the tarball in a new project outside the checkout, and runs the manual's own examples there.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

import { bundledInChromium, example, inChromium, inNode, install, pinned, project, run } from '../support/project.js';
import { assertNear, eyeAtWall } from '../support/scenes.js';

const MOST_GZIPPED_BYTES = 200_000;

/** What the examples take for granted: a green hero, behind a red wall as seen from where the camera wants to be. */
const GAME = `
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
const block = (color, size, z) =>
  new THREE.Mesh(new THREE.BoxGeometry(size, size, 1).translate(0, 0, z), new THREE.MeshBasicMaterial({ color }));
const [hero, level, foliage] = [block(0x00ff00, 0.5, -1), block(0xff0000, 20, 2.5), block(0x0000ff, 0.5, 1)];
const scene = new THREE.Scene().add(hero, level);
const camera = new THREE.PerspectiveCamera(60, 16 / 9, 0.3);
camera.position.z = 4;
const controls = new OrbitControls(camera);
const drawnZ = () => camera.getWorldPosition(new THREE.Vector3()).z;
`;
const NODE_GAME = `${GAME} const renderer = { render() { scene.updateMatrixWorld(); camera.updateMatrixWorld(); } };\n`;
const PLAY = 'for (let count = 0; count < 120; count++) frame(1 / 60);\n';
const QUICK_START = example('[level]);');
const BROWSER_GAME = `${GAME}
const renderer = new THREE.WebGLRenderer();
function middlePixel() {
  const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
  gl.readPixels(150, 75, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel.subarray(0, 3)];
}
renderer.render(scene, camera);
const without = middlePixel();
${QUICK_START}
frame(1 / 60);
globalThis.outcome = [...without, ...middlePixel()];
`;
const RED_THEN_GREEN = [255, 0, 0, 0, 255, 0];

/** The lowest edge of the near face is a skin above the floor, which leaves the eye about here. */
function assertAboveFloor([height]: number[]): void {
  assert.ok(height > -0.05 && height < 0, `the eye is at ${height}`);
}

test('it runs in Node with no engine installed', () => {
  assert.throws(() => readFileSync(join(project, 'node_modules/three/package.json')));
  assertAboveFloor(inNode(`${example('const floor')} console.log([eye.y]);`));
});

test('it runs from a plain script tag', async () => {
  const code = example('const floor').replace(/import (.*) from 'nearface'/, 'const $1 = Nearface');
  assertAboveFloor(await inChromium(`${example('global.js')}<script>${code} outcome = [eye.y];</script>`));
});

test('the module is small, and comes with its licences', (context) => {
  const installed = (path: string): string => readFileSync(join(project, 'node_modules/nearface', path), 'utf8');
  const wasm = Buffer.from(installed('dist/binary.js').split("'")[1], 'hex');
  const bytes = gzipSync(wasm).length;
  const scriptBytes = gzipSync(installed('dist/nearface.global.js')).length;
  context.diagnostic(`${bytes} bytes gzipped, and ${scriptBytes} inside the script`);
  assert.ok(WebAssembly.validate(wasm));
  assert.ok(Math.max(bytes, scriptBytes) <= MOST_GZIPPED_BYTES);
  assert.match(installed('third-party/rust-crates.txt'), /glam/);
  assert.match(installed('LICENSE'), /MIT/);
});

test("the manual's three.js examples run in Node", () => {
  assert.ok((example('npm install') + QUICK_START).trim().split('\n').length <= 10);
  install(pinned('three'));
  assertNear(inNode(`${NODE_GAME}${QUICK_START}${PLAY} console.log([drawnZ()]);`)[0], eyeAtWall(2));
  const [x] = inNode(
    `${NODE_GAME}${QUICK_START}${example('applyPreset')} frame(0); console.log([rig.placement.shoulder.x]);`,
  );
  assertNear(x, 0.5);
  const [z, opacity] = inNode(
    `${NODE_GAME}${example('seeThrough: [')}${PLAY} console.log([drawnZ(), foliage.material.opacity]);`,
  );
  assertNear(z, eyeAtWall(2));
  assertNear(opacity, 0.2, 0.01);
  const fight = `const [enemy, waterHeight, shot] = [foliage, -5, new THREE.Raycaster()]; ${example('aimOrigin')}`;
  const [start] = inNode(`${NODE_GAME}${QUICK_START}${fight}${PLAY} aim(shot); console.log([shot.ray.origin.z]);`);
  assertNear(start, 0);
});

test("the manual's Rapier example runs in Node", () => {
  install(pinned('@dimforge/rapier3d-compat'));
  const world = `
    import RAPIER from '@dimforge/rapier3d-compat';
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
    const heroBody = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased());
    world.createCollider(RAPIER.ColliderDesc.ball(0.5), heroBody);
    world.createCollider(RAPIER.ColliderDesc.cuboid(9, 9, 0.5).setTranslation(0, 0, 3));
  `;
  assertNear(
    inNode(`${NODE_GAME}${world}${example('new RapierPhysics(RAPIER')}${PLAY} console.log([drawnZ()]);`)[0],
    eyeAtWall(2.5),
  );
});

test('its types resolve in a strict project', () => {
  const source = `
    import { CameraSolver } from 'nearface';
    import { RapierPhysics } from 'nearface/rapier';
    import { NearfaceCamera } from 'nearface/three';
    export const all = [RapierPhysics, NearfaceCamera];
    // @ts-expect-error There is no such preset.
    new CameraSolver().settings.applyPreset('racing');
  `;
  writeFileSync(join(project, 'typed.ts'), source);
  run(resolve('node_modules/.bin/tsc'), '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'typed.ts');
});

test('Chromium draws the hero rather than the wall, through a bundler and through an import map', async () => {
  assert.deepEqual(await bundledInChromium(BROWSER_GAME), RED_THEN_GREEN);
  assert.deepEqual(
    await inChromium(`${example('importmap')}<script type="module">${BROWSER_GAME}</script>`),
    RED_THEN_GREEN,
  );
});

test('a game on THREE.Timer draws, and its mirror shows what it shows without nearface', async () => {
  const game = `${GAME}
    import { Reflector } from 'three/addons/objects/Reflector.js';
    import { NearfaceCamera } from 'nearface/three';
    const [renderer, timer] = [new THREE.WebGLRenderer(), new THREE.Timer()];
    const mirror = new Reflector(new THREE.PlaneGeometry(20, 20), { color: 0xffffff }).translateZ(-3);
    scene.remove(hero).add(mirror, block(0x0000ff, 0.5, 0).translateX(-1.5));
    const picture = (view) => {
      const [gl, pixels] = [renderer.getContext(), new Uint8Array(4 * 300 * 150)];
      renderer.render(scene, view);
      gl.readPixels(0, 0, 300, 150, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    };
    timer.update(performance.now() - 1000);
    const plain = camera.clone();
    plain.position.copy(new NearfaceCamera(camera, controls.target, [level]).update(timer.getDelta()).eye);
    const [drawn, expected] = [picture(camera), picture(plain)];
    const count = (isCounted) => drawn.filter(isCounted).length;
    globalThis.outcome = [
      timer.getDelta(),
      count((value, at) => at % 4 === 2 && value > 200),
      count((value, at) => Math.abs(value - expected[at]) > 2),
    ];`;
  const [step, bluePixels, differences] = await bundledInChromium(game);
  assert.ok(step < 0 && bluePixels > 100, `a step of ${step}, and ${bluePixels} blue pixels`);
  assert.equal(differences, 0);
});

test('the tests of meshes and cameras pass on the oldest three.js', () => {
  const entryPoints = ['meshes', 'mirror', 'three-camera'].map((name) => `tests/${name}.test.ts`);
  buildSync({ entryPoints, bundle: true, packages: 'external', format: 'esm', outdir: join(project, 'checks') });
  install('three@0.170.0', pinned('camera-controls'));
  const report = run(process.execPath, '--test', '--test-concurrency=1', '--test-reporter=tap', 'checks');
  assert.match(report, /^# pass [1-9]\d/m);
});

test("the manual's Babylon.js example keeps the face out of a wall, all the way round", () => {
  install('@babylonjs/core@9.37.1');
  const [deepest, blockedFrames] = inNode(`
    import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
    import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
    import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
    import { Logger } from '@babylonjs/core/Misc/logger.js';
    import { Scene } from '@babylonjs/core/scene.js';
    import '@babylonjs/core/Materials/standardMaterial.js';
    Logger.LogLevels = Logger.ErrorLogLevel;
    const engine = new NullEngine();
    const scene = new Scene(engine);
    const orbit = new ArcRotateCamera('orbit', 0, 1.3, 6, Vector3.Zero(), scene);
    const levelMeshes = [CreateBox('wall', {}, scene)];
    levelMeshes[0].scaling.set(40, 40, 1);
    levelMeshes[0].position.z = 2.5;
    ${example('new World')}
    let [deepest, blockedFrames] = [-Infinity, 0];
    for (let count = 0; count < 300; count++) {
      orbit.alpha += 0.021;
      frame(1 / 60);
      const toWorld = scene.getTransformMatrix().clone().invert();
      for (const [x, y] of [[-1, -1], [-1, 1], [1, -1], [1, 1]]) {
        deepest = Math.max(deepest, Vector3.TransformCoordinates(new Vector3(x, y, -1), toWorld).z);
      }
      blockedFrames += solver.placement.blocker === levelMeshes[0];
    }
    console.log([deepest, blockedFrames]);
  `);
  assert.ok(deepest < 2 && deepest > 1.8 && blockedFrames > 50, `${deepest} m, and ${blockedFrames} frames`);
});
