// A new project outside the checkout, with the packed tarball installed, for the test file that imports this.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';

import { buildSync } from 'esbuild';
import type { Browser } from 'playwright-core';

import { launchChromium, newPage } from './browser.js';

const manual = readFileSync('../../docs/web.md', 'utf8');
const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, Record<string, string>>;
export const project = mkdtempSync(join(tmpdir(), 'nearface-game-'));
let browser: Browser;

before(async () => {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  install(process.env.NEARFACE_TARBALL ?? assert.fail('run this through tools/packaging/check-web'));
  browser = await launchChromium();
});

after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

/** The first block of code in the manual that has this text. */
export function example(text: string): string {
  const block = [...manual.matchAll(/^```\w+\n(.*?)^```/gms)].find(([, code]) => code.includes(text));
  assert.ok(block, `the manual has no example with ${text}`);
  return block[1];
}

export function run(command: string, ...parameters: string[]): string {
  // With that variable, a test runner would take itself for part of this one, and run nothing.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  return execFileSync(command, parameters, { cwd: project, encoding: 'utf8', env });
}

export function install(...packages: string[]): void {
  run(
    'npm',
    ...'install --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error'.split(' '),
    ...packages,
  );
}

export const pinned = (name: string): string => `${name}@${devDependencies[name]}`;

export function inNode(source: string): number[] {
  writeFileSync(join(project, 'game.js'), source);
  return JSON.parse(run(process.execPath, 'game.js')) as number[];
}

/** Serves the project to Chromium, and returns what the page leaves in `outcome`. */
export async function inChromium<Outcome = number[]>(html: string): Promise<Outcome> {
  writeFileSync(
    join(project, 'index.html'),
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`,
  );
  const [page, errors] = await newPage(browser);
  const failure = new Promise<never>((_, reject) => page.on('pageerror', reject));
  const play = async (): Promise<Outcome> => {
    await page.route('**', (route) => route.fulfill({ path: join(project, new URL(route.request().url()).pathname) }));
    await page.goto('http://localhost/index.html');
    return page.evaluate<Outcome>('outcome');
  };
  const outcome = await Promise.race([failure, play()]).finally(() => page.close());
  assert.deepEqual(errors, []);
  return outcome;
}

/** Unminified, a bundle has React's development build, which is the one with StrictMode's checks. */
export function bundledInChromium<Outcome = number[]>(source: string): Promise<Outcome> {
  buildSync({
    stdin: { contents: source, resolveDir: project, loader: 'jsx' },
    bundle: true,
    jsx: 'automatic',
    outfile: join(project, 'bundle.js'),
  });
  return inChromium('<body><script src="bundle.js"></script>');
}
