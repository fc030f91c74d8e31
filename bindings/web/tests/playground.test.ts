// The built page, in Chromium. Few frames are drawn, since each one is slow in software WebGL.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { SETTING_DESCRIPTIONS } from 'nearface';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

import { launchChromium, newPage } from './support/browser.js';
import { floorGlb, floorGltf, floorObj } from './support/levels.js';

const ADDRESS = pathToFileURL('build/playground.html').href;
const SCREENSHOTS = 'build/screenshots';
const SMALL = { viewport: { width: 640, height: 400 } };

let browser: Browser;
before(async () => {
  mkdirSync(SCREENSHOTS, { recursive: true });
  browser = await launchChromium();
});
after(() => browser.close());

/** The page draws only when a test says so, and each frame is as long as it allows, so that every run is the same. */
const FRAMES_ON_DEMAND = `
  let [waiting, now] = [[], 1e9];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.playFrames = (count) => {
    for (; count > 0; count--) for (const callback of waiting.splice(0)) callback((now += 1000));
  };
`;
const playFrames = (page: Page, count: number): Promise<void> => page.evaluate(`playFrames(${count})`);

/** Runs `use` on the page, which must neither log an error nor ask the network for anything. */
async function withPage(
  hash: string,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const [page, errors] = await newPage(browser, { ...options, offline: true });
  page.on('request', (request) => void (/^https?:/.test(request.url()) && errors.push(request.url())));
  try {
    await page.addInitScript(FRAMES_ON_DEMAND);
    await page.goto(ADDRESS + hash);
    await playFrames(page, 1);
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
  }
}

const textOf = async (page: Page, id: string): Promise<string> => (await page.locator(`#${id}`).textContent())!;
const placeOf = async (page: Page): Promise<number[]> => (await textOf(page, 'place')).split(', ').map(Number);
/** Playwright's own click waits for several frames. */
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/** Plays some frames, and returns which way the character went along an axis. */
async function wayOver(page: Page, frames: number, axis: number): Promise<number> {
  const start = (await placeOf(page))[axis];
  await playFrames(page, frames);
  return Math.sign((await placeOf(page))[axis] - start);
}

async function drop(page: Page, files: Record<string, string | Buffer>): Promise<string> {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);
  await page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of encoded) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    }
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, encoded);
  await page.locator('#notice:not([data-state=busy])').waitFor();
  return textOf(page, 'notice-text');
}

/** How many colours a screenshot has in the middle of each element. */
function coloursIn(page: Page, screenshot: Buffer, ids: string[]): Promise<number[]> {
  return page.evaluate(
    async ([png, ...ids]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      pen.drawImage(image, 0, 0);
      return ids.map((id) => {
        const { x, y, width, height } = document.getElementById(id)!.getBoundingClientRect();
        return new Set(
          new Uint32Array(pen.getImageData(x + width / 3, y + height / 3, width / 3, height / 3).data.buffer),
        ).size;
      });
    },
    [screenshot.toString('base64'), ...ids],
  );
}

const SCREENS = {
  laptop: { viewport: { width: 1280, height: 680 } },
  phone: { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`both views and their scores are drawn on a ${name}'s first screen`, () =>
    withPage('#at=6', screen, async (page) => {
      const screenshot = await page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
      for (const colours of await coloursIn(page, screenshot, ['arm', 'nearface'])) assert.ok(colours > 100);
      assert.ok(Number(await textOf(page, 'arm-cuts')) > 0);
      assert.equal(await textOf(page, 'nearface-cuts'), '0');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width);
      const last = (await page.locator('#nearface-plot').boundingBox())!;
      assert.ok(last.y + last.height <= screen.viewport.height);
      assert.equal(await page.locator('#stick').isVisible(), name === 'phone');
    }));
}

test('it plays by itself on opening, until the keyboard and the mouse take over', () =>
  withPage('', SMALL, async (page) => {
    assert.equal(await wayOver(page, 3, 2), -1);
    await page.keyboard.down('KeyD');
    assert.equal(await wayOver(page, 4, 0), 1);
    await page.keyboard.up('KeyD');
    assert.equal(await textOf(page, 'caption'), 'You have the controls');

    // Half a turn, after which the same key leads the other way.
    await page.mouse.move(40, 150);
    await page.mouse.down();
    await page.mouse.move(560, 150);
    await page.mouse.up();
    await page.keyboard.down('KeyD');
    assert.equal(await wayOver(page, 6, 0), -1);
  }));

test('the panel has every setting, and shows the choices as code', () =>
  withPage('#at=0.1', { ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
    for (const { name } of SETTING_DESCRIPTIONS) assert.equal(await page.locator(`[name=${name}]`).count(), 1, name);
    await press(page, 'shooter');
    assert.ok(await page.locator('[name=swapShoulders]').isChecked());
    await page.locator('[name=releaseSeconds]').fill('0.7');
    await press(page, 'Godot');
    await press(page, 'Copy');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, 'arm.preset = NearfaceArm3D.PRESET_SHOOTER\narm.release_seconds = 0.7');
  }));

test('a dropped level is played, and one that cannot be read leaves it in place', () =>
  withPage('#at=0.1', SMALL, async (page) => {
    const heightAfter = async (files: Record<string, string | Buffer>, message: RegExp): Promise<number> => {
      assert.match(await drop(page, files), message);
      await playFrames(page, 1);
      return (await placeOf(page))[1];
    };
    const shares = await page.locator('#progress').evaluateHandle((bar: HTMLProgressElement) => {
      const seen = new Set<number>();
      new MutationObserver(() => seen.add(bar.value)).observe(bar, { attributes: true });
      return seen;
    });
    assert.equal(await heightAfter({ 'field.OBJ': floorObj(100) }, /20,000 triangles, 100 × 0 × 100 m/), 2);
    assert.ok((await shares.evaluate((seen) => seen.size)) > 10);

    const { json, bin } = floorGltf('my%20floor.bin');
    const unreadable: [string, string | Buffer, RegExp][] = [
      ['level.fbx', 'anything', /must be a .glb, .gltf or .obj/],
      ['empty.obj', '', /it is empty/],
      ['notes.obj', 'v 0 0 0', /no triangles/],
      ['wall.obj', 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3', /no floor/],
      ['half.glb', floorGlb().subarray(0, 200), /cut short/],
      ['alone.gltf', json, /needs my floor.bin/],
    ];
    for (const [name, bytes, cause] of unreadable) {
      assert.equal(await heightAfter({ [name]: bytes }, new RegExp(`^Cannot read ${name}: .*${cause.source}`)), 2);
    }
    assert.equal(await heightAfter({ 'my floor.bin': bin, 'floor.gltf': json }, /^floor.gltf: 1 triangle,/), 5);
    await press(page, 'Courtyard');
    await playFrames(page, 1);
    assert.equal((await placeOf(page))[1], 0);
    assert.equal(await heightAfter({ 'floor.glb': floorGlb() }, /^floor.glb: 1 triangle,/), 5);
  }));

test('it says so when WebGL is missing', async () => {
  const plain = await launchChromium('--disable-3d-apis');
  try {
    const [page] = await newPage(plain, SMALL);
    await page.goto(ADDRESS);
    assert.match(await page.getByRole('alert').innerText(), /needs WebGL 2/);
    await page.screenshot({ path: `${SCREENSHOTS}/no-webgl.png` });
  } finally {
    await plain.close();
  }
});
