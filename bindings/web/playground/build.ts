// usage: build.ts OUT.html [PORT]. Bundles the playground into one file, and serves it if given a port.

import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

const source = (path: string): string => fileURLToPath(new URL(`../playground/${path}`, import.meta.url));

function bundle(entry: string, define: Record<string, string> = {}): string {
  return buildSync({ entryPoints: [source(entry)], bundle: true, minify: true, write: false, define }).outputFiles[0]
    .text;
}

/** The page holds a copy of each of these. */
function licences(): string {
  const files = ['../../../LICENSE', '../node_modules/three/LICENSE', '../node_modules/three-mesh-bvh/LICENSE'];
  const names = ['nearface', 'three.js', 'three-mesh-bvh'];
  return files.map((file, index) => `${names[index]}\n\n${readFileSync(source(file), 'utf8')}`).join('\n');
}

const [out, port] = process.argv.slice(2);
const script = bundle('main.ts', { WORKER_SOURCE: JSON.stringify(bundle('import/worker.ts')) });
const page = readFileSync(source('index.html'), 'utf8')
  .replace('<link rel="stylesheet" href="style.css" />', () => `<style>${bundle('style.css')}</style>`)
  .replace('<script src="main.js"></script>', () => `<script>${script}</script>\n<!--\n${licences()}-->`);
writeFileSync(out, page);

if (port !== undefined) {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  server.on('error', (error) => {
    console.error(`playground: ${error.message}. Give another port, or open ${out}`);
    process.exitCode = 1;
  });
  server.listen(Number(port), '127.0.0.1', () => {
    console.log(
      `Open http://127.0.0.1:${(server.address() as AddressInfo).port}/ and press Ctrl+C here when you are done.`,
    );
    console.log(`The page is one file, which also opens without a server: ${out}`);
  });
}
