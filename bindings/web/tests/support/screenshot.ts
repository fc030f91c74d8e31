// usage: screenshot.ts PAGE.html OUT.png. Draws the picture of the playground that the manual shows.

import { pathToFileURL } from 'node:url';

import { launchChromium, newPage } from './browser.js';

/** On the stairs in the second round, so that the counts are of a whole tour and the plots have its pillars. */
const TOUR_SECONDS = 74.0;

const [html, path] = process.argv.slice(2);
const browser = await launchChromium();
const [page] = await newPage(browser, { viewport: { width: 1440, height: 810 } });
await page.goto(`${pathToFileURL(html).href}#at=${TOUR_SECONDS}`);
await page.getByRole('button', { name: 'Resume' }).waitFor();
await page.screenshot({ path });
await browser.close();
