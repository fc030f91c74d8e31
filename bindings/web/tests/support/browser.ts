import { execFileSync } from 'node:child_process';

import { chromium } from 'playwright-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

/** Software WebGL on a busy machine is slow, and no test may fail for that. */
const PATIENCE_MILLISECONDS = 300_000;

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...flags],
    timeout: PATIENCE_MILLISECONDS,
  });
}

/** A page, and a list that collects its exceptions and logged errors. */
export async function newPage(browser: Browser, options: BrowserContextOptions = {}): Promise<[Page, string[]]> {
  const page = await browser.newPage(options);
  const errors: string[] = [];
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => void (message.type() === 'error' && errors.push(message.text())));
  return [page, errors];
}
