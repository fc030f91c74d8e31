import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readTriangles } from '../playground/import/triangles.js';

const TRIANGLE = 'v 0 0 0\nv 0 0 1.5\nv 1 0 0\nf 1 2 3\n';

const readObj = (text: string): Promise<Float32Array> =>
  readTriangles({ level: new File([text], 'level.obj'), files: [] });

test('an OBJ file means the same with a byte order mark, Windows line ends, loose edges and points', async () => {
  for (const text of [TRIANGLE, `\ufeff${TRIANGLE.replaceAll('\n', '\r\n')}`, `${TRIANGLE}l 1 2\np 3\n`]) {
    assert.deepEqual([...(await readObj(text))], [0, 0, 0, 0, 0, 1.5, 1, 0, 0]);
  }
});

test('an OBJ file that would be misread is refused', async () => {
  await assert.rejects(readObj(TRIANGLE.replace('1.5', '1,5')), /'v 0 0 1,5' has a comma/);
  await assert.rejects(readObj(`${TRIANGLE}f 1 2 9`), /vertex that is missing/);
});
