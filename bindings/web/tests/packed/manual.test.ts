// Installs the tarball in a new project outside the checkout, and runs the manual's own examples there.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';
import type { Browser } from 'playwright-core';

import { launchChromium, newPage } from '../support/browser.js';
import { assertNear, eyeAtWall } from '../support/scenes.js';

const MOST_GZIPPED_BYTES = 100_000;

const manual = readFileSync('../../docs/web.md', 'utf8');
const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, Record<string, string>>;
const project = mkdtempSync(join(tmpdir(), 'nearface-game-'));
let browser: Browser;

/** The first block of code in the manual that has this text. */
function example(text: string): string {
  const block = [...manual.matchAll(/^```\w+\n(.*?)^```/gms)].find(([, code]) => code.includes(text));
  assert.ok(block, `the manual has no example with ${text}`);
  return block[1];
}

const run = (command: string, ...parameters: string[]): string =>
  execFileSync(command, parameters, { cwd: project, encoding: 'utf8' });
const install = (...packages: string[]): string =>
  run('npm', 'install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund', ...packages);
const pinned = (name: string): string => `${name}@${devDependencies[name]}`;

function inNode(source: string): number[] {
  writeFileSync(join(project, 'game.js'), source);
  return JSON.parse(run(process.execPath, 'game.js')) as number[];
}

/** Serves the project to Chromium, and returns what the page leaves in `outcome`. */
async function inChromium(html: string): Promise<number[]> {
  writeFileSync(
    join(project, 'index.html'),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`,
  );
  const [page, errors] = await newPage(browser);
  await page.route('**', (route) => route.fulfill({ path: join(project, new URL(route.request().url()).pathname) }));
  await page.goto('http://localhost/index.html');
  assert.deepEqual(errors, []);
  return page.evaluate<number[]>('outcome').finally(() => page.close());
}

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

before(async () => {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  install(process.env.NEARFACE_TARBALL ?? assert.fail('run this through tools/packaging/check-web'));
  browser = await launchChromium();
});

after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

test('it runs in Node with no engine installed', () => {
  assert.throws(() => readFileSync(join(project, 'node_modules/three/package.json')));
  assertAboveFloor(inNode(`${example('new CameraSolver')} console.log([eye.y]);`));
});

test('it runs from a plain script tag', async () => {
  const code = example('new CameraSolver').replace(/import (.*) from 'nearface'/, 'const $1 = Nearface');
  assertAboveFloor(await inChromium(`${example('global.js')}<script>${code} outcome = [eye.y];</script>`));
});

test('the module is small, and comes with its licences', (context) => {
  const installed = (path: string): string => readFileSync(join(project, 'node_modules/nearface', path), 'utf8');
  const wasm = Buffer.from(installed('dist/binary.js').split("'")[1], 'base64');
  const bytes = gzipSync(wasm).length;
  const scriptBytes = gzipSync(installed('dist/nearface.global.js')).length;
  context.diagnostic(`${bytes} bytes gzipped, and ${scriptBytes} as base64 inside the script`);
  assert.ok(WebAssembly.validate(wasm));
  assert.ok(bytes <= MOST_GZIPPED_BYTES);
  assert.match(installed('third-party/rust-crates.txt'), /glam/);
  assert.match(installed('LICENSE'), /MIT/);
});

test("the manual's three.js examples run in Node", () => {
  assert.ok((example('npm install') + QUICK_START).trim().split('\n').length <= 10);
  install(pinned('three'), pinned('three-mesh-bvh'));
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
    inNode(`${NODE_GAME}${world}${example('new RapierPhysics')}${PLAY} console.log([drawnZ()]);`)[0],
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
  buildSync({
    stdin: { contents: BROWSER_GAME, resolveDir: project },
    bundle: true,
    outfile: join(project, 'bundle.js'),
  });
  assert.deepEqual(await inChromium('<script src="bundle.js"></script>'), RED_THEN_GREEN);
  assert.deepEqual(
    await inChromium(`${example('importmap')}<script type="module">${BROWSER_GAME}</script>`),
    RED_THEN_GREEN,
  );
});
