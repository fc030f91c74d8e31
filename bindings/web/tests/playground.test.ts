// The built page, in Chromium. Few frames are drawn, since each one is slow in software WebGL.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { SETTING_DESCRIPTIONS } from 'nearface';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { MathUtils } from 'three';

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
  let isDrawing = false;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parts) { if (isDrawing) draw.apply(this, parts); };
  }
  window.playFrames = (count, drawsLast) => {
    for (; count > 0; count--) {
      isDrawing = drawsLast && count === 1;
      for (const callback of waiting.splice(0)) callback((now += 1000));
    }
  };
  window.redPixelsIn = (id) => {
    const canvas = document.getElementById('canvas');
    const [whole, view] = [canvas, document.getElementById(id)].map((element) => element.getBoundingClientRect());
    const pen = new OffscreenCanvas(view.width, view.height).getContext('2d');
    pen.drawImage(canvas, Math.round(whole.x - view.x), Math.round(whole.y - view.y));
    const pixels = new Uint32Array(pen.getImageData(0, 0, view.width, view.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff552eff).length;
  };
`;
const playFrames = (page: Page, count: number, drawsLast = false): Promise<void> =>
  page.evaluate(`playFrames(${count}, ${drawsLast})`);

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
    await playFrames(page, 1, options !== SMALL);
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
    withPage('#at=3', screen, async (page) => {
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

/** A real click, which also moves the focus. */
async function clickOn(page: Page, selector: string): Promise<void> {
  const [x, y] = await middleOf(page, selector);
  await page.mouse.click(x, y);
}

async function middleOf(page: Page, selector: string): Promise<[number, number]> {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

test('after a click on a control, Space and the arrows still play, and after Tab they work the control', () =>
  withPage('#at=0.1', SMALL, async (page) => {
    await clickOn(page, '#autoplay');
    await page.keyboard.press('Space');
    assert.equal(await wayOver(page, 3, 1), 1);
    assert.equal(await textOf(page, 'caption'), 'You have the controls');

    await clickOn(page, '#tune');
    const slider = page.locator('[name=releaseSeconds]');
    await clickOn(page, '[name=releaseSeconds]');
    const value = await slider.inputValue();
    await page.keyboard.down('ArrowRight');
    assert.equal(await wayOver(page, 4, 0), 1);
    await page.keyboard.up('ArrowRight');
    assert.equal(await slider.inputValue(), value);

    await page.keyboard.press('Tab');
    await slider.focus();
    await page.keyboard.press('ArrowRight');
    assert.notEqual(await slider.inputValue(), value);
  }));

test('in random play nearface draws no red pixel, and the spring arm draws none uncounted', (context) =>
  withPage('#at=0.1', SMALL, async (page) => {
    let redPictures = 0;
    // Each part of the play starts with a click on the map: at the lift, at the gate, and in the colonnade.
    MathUtils.seededRandom(1);
    for (const [x, z] of [
      [9.3, -1],
      [13.9, 0.8],
      [-15, 5],
    ]) {
      await press(page, 'Whole level');
      await playFrames(page, 1);
      await page.locator('#map').evaluate(
        (map, [x, z]) => {
          const { left, top, width, height } = map.getBoundingClientRect();
          const pixels = Math.min(height / 28, width / 32) / 1.06;
          const place = { clientX: left + width / 2 + x * pixels, clientY: top + height / 2 + z * pixels };
          map.dispatchEvent(new MouseEvent('click', { ...place, bubbles: true }));
        },
        [x, z],
      );
      await press(page, 'Whole level');
      await playFrames(page, 1);
      const place = await placeOf(page);
      assert.ok(Math.hypot(place[0] - x, place[2] - z) < 1, place.join());

      for (let turn = 0; turn < 6; turn++) {
        const keys = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space'].filter(() => MathUtils.seededRandom() < 0.4);
        for (const key of keys) await page.keyboard.down(key);
        await page.mouse.move(160, 150);
        await page.mouse.down();
        await page.mouse.move(320 * MathUtils.seededRandom(), 70 + 130 * MathUtils.seededRandom());
        await page.mouse.up();
        // The canvas can be read only in the task that drew it.
        const [arm, nearface] = await page.evaluate<number[]>(
          `playFrames(12, true), ['arm', 'nearface'].map(redPixelsIn)`,
        );
        assert.equal(nearface, 0);
        if (arm > 0) assert.equal(await page.locator('#arm.is-cut').count(), 1);
        redPictures += Number(arm > 0);
        for (const key of keys) await page.keyboard.up(key);
      }
    }
    context.diagnostic(`${redPictures} of the spring arm's 18 pictures had red`);
    assert.ok(redPictures > 0);
    assert.equal(await textOf(page, 'nearface-cuts'), '0');
    await press(page, 'Pause');
    await press(page, 'Reset counts');
    await playFrames(page, 1);
    assert.equal(await textOf(page, 'arm-cuts'), '0');
  }));

test('on a phone there is a jump, a second finger does not turn the view, and settings leave a view in sight', () =>
  withPage('#at=0.1', SCREENS.phone, async (page) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: number[][]): Promise<unknown> =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch('touchStart', [40, 150]);
    await touch('touchStart', [40, 150], [320, 150]);
    await touch('touchMove', [20, 150], [320, 150]);
    await touch('touchEnd');
    // The view has hardly turned, so forward on the stick is still north.
    const [x, y] = await middleOf(page, '#stick');
    await touch('touchStart', [x, y]);
    await touch('touchMove', [x, y - 40]);
    const before = await placeOf(page);
    await playFrames(page, 10);
    const after = await placeOf(page);
    assert.ok(before[2] - after[2] > 3 * Math.abs(before[0] - after[0]), `${before.join()} to ${after.join()}`);
    await touch('touchStart', [x, y - 40], await middleOf(page, '#jump'));
    assert.equal(await wayOver(page, 3, 1), 1);
    await touch('touchEnd');

    await clickOn(page, '#tune');
    await page.locator('[name=fov]').evaluate((slider) => slider.scrollIntoView());
    await playFrames(page, 1, true);
    await page.screenshot({ path: `${SCREENSHOTS}/phone-settings.png` });
    const [view, slider] = await Promise.all(
      ['#nearface', '[name=fov]'].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(view!.y >= 0 && view!.height > 150 && view!.y + view!.height < slider!.y);
    assert.ok(slider!.y + slider!.height <= SCREENS.phone.viewport.height);
  }));

test('the panel has every setting, and shows the choices as code', () =>
  withPage(
    '#at=0.1',
    { viewport: SMALL.viewport, permissions: ['clipboard-read', 'clipboard-write'] },
    async (page) => {
      for (const { name } of SETTING_DESCRIPTIONS) assert.equal(await page.locator(`[name=${name}]`).count(), 1, name);
      await press(page, 'Settings');
      await press(page, 'shooter');
      assert.ok(await page.locator('[name=swapShoulders]').isChecked());
      await page.locator('[name=releaseSeconds]').fill('0.7');
      await press(page, 'Godot');
      await press(page, 'Copy');
      await page.getByRole('button', { name: 'Copied' }).waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.match(copied, /^arm.preset = NearfaceArm3D.PRESET_SHOOTER\narm.release_seconds = 0.7\n[^]*Vector3\(0.6, /);
    },
  ));

test('a dropped level is played, and one that cannot be read leaves it in place', () =>
  withPage('#at=0.1', SMALL, async (page) => {
    const heightAfter = async (files: Record<string, string | Buffer>, message: RegExp): Promise<number> => {
      assert.match(await drop(page, files), message);
      // The character is let down onto the floor.
      await playFrames(page, 5);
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
      ['half.glb', floorGlb().subarray(0, 200), /cut short/],
      ['alone.gltf', json, /needs my floor.bin/],
    ];
    for (const [name, bytes, cause] of unreadable) {
      assert.equal(await heightAfter({ [name]: bytes }, new RegExp(`^Cannot read ${name}: .*${cause.source}`)), 2);
    }
    assert.equal(await heightAfter({ 'my floor.bin': bin.subarray(0, 9) }, /^Cannot read my floor.bin: it is cut/), 2);
    assert.equal(await heightAfter({ 'my floor.bin': bin }, /^alone.gltf: 1 triangle,/), 5);
    await press(page, 'Courtyard');
    await playFrames(page, 1);
    assert.equal((await placeOf(page))[1], 0);
    assert.equal(await heightAfter({ 'floor.glb': floorGlb() }, /^floor.glb: 1 triangle,/), 5);
  }));

test('a level in centimetres with Z up is doubted, and can be put right', () =>
  withPage('#at=0.1', SMALL, async (page) => {
    const floor = 'v 0 0 300\nv 2000 0 300\nv 2000 1000 300\nv 0 1000 300\nf 1 2 3 4';
    assert.match(await drop(page, { 'floor.obj': floor }), /no floor.*centimetres.*up axis/);
    await page.locator('#up').selectOption('Z', { force: true });
    await page.locator('#notice[data-state=doubt]').waitFor();
    await page.locator('#scale').selectOption('0.01', { force: true });
    await page.locator('#notice[data-state=done]').waitFor();
    assert.equal(await textOf(page, 'notice-text'), 'floor.obj: 2 triangles, 20 × 0 × 10 m.');
    await playFrames(page, 5);
    assert.equal((await placeOf(page))[1], 3);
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
