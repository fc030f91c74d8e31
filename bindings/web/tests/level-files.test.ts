import assert from 'node:assert/strict';
import { test } from 'node:test';

import { joinDrops, levelAmong } from '../playground/import/files.js';
import { AS_IT_IS } from '../playground/import/placing.js';
import { readTriangles } from '../playground/import/triangles.js';
import { floorGltf } from './support/levels.js';

const TRIANGLE = 'v 0 0 0\nv 0 0 1.5\nv 1 0 0\nf 1 2 3\n';

const readObj = (text: string, placing = AS_IT_IS): Promise<Float32Array> =>
  readTriangles({ level: new File([text], 'level.obj'), files: [], placing });

test('an OBJ file means the same with a byte order mark, Windows line ends, loose edges and points', async () => {
  for (const text of [TRIANGLE, `\ufeff${TRIANGLE.replaceAll('\n', '\r\n')}`, `${TRIANGLE}l 1 2\np 3\n`]) {
    assert.deepEqual([...(await readObj(text))], [0, 0, 0, 0, 0, 1.5, 1, 0, 0]);
  }
});

test('an OBJ file that would be misread is refused', async () => {
  await assert.rejects(readObj(TRIANGLE.replace('1.5', '1,5')), /'v 0 0 1,5' has a comma/);
  await assert.rejects(readObj(`${TRIANGLE}f 1 2 9`), /vertex that is missing/);
});

test('a level in centimetres with Z up is stood upright, in metres', async () => {
  const corners = await readObj('v 0 0 300\nv 100 0 300\nv 0 200 300\nf 1 2 3', { scale: 0.01, up: 'Z' });
  assert.deepEqual(
    [...corners].map((metres) => Math.round(metres * 1e3) / 1e3 + 0),
    [0, 3, 0, 1, 3, 0, 0, 3, -2],
  );
});

test('a .bin that is cut short is the file that is blamed', async () => {
  const { json, bin } = floorGltf('floor.bin');
  const level = new File([json], 'floor.gltf');
  for (const length of [0, 20, bin.length - 1]) {
    const files = [level, new File([new Uint8Array(bin).slice(0, length)], 'floor.bin')];
    const message = `Cannot read floor.bin: it is cut short, with ${length} of its 36 bytes.`;
    await assert.rejects(readTriangles({ level, files, placing: AS_IT_IS }), { message });
  }
});

test('a .gltf and its .bin may be dropped one by one, in either order', () => {
  const joined = (...drops: string[][]): string[] =>
    drops
      .map((names, index) => names.map((name) => new File([], name, { lastModified: index })))
      .reduce(joinDrops)
      .map(({ name, lastModified }) => `${name} ${lastModified}`);
  assert.deepEqual(joined(['a.gltf'], ['a.bin']), ['a.bin 1', 'a.gltf 0']);
  assert.deepEqual(joined(['a.bin'], ['a.gltf']), ['a.gltf 1', 'a.bin 0']);
  assert.deepEqual(joined(['a.gltf', 'a.bin'], ['a.bin']), ['a.bin 1', 'a.gltf 0']);
  assert.deepEqual(joined(['a.gltf', 'scene.bin'], ['b.gltf']), ['b.gltf 1']);
  assert.deepEqual(joined(['a.gltf'], ['b.fbx']), ['b.fbx 1']);
  assert.throws(() => levelAmong([new File([], 'a.bin')]), /a.bin is only a part of a level/);
});
