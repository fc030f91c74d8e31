// Where a dropped level starts, and what the playground says of its size.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Box3, BoxGeometry, MathUtils, Mesh, PlaneGeometry, Vector3 } from 'three';
import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';

import { doubtsAbout, matrixOf } from '../playground/import/placing.js';
import { Body } from '../playground/play/body.js';
import { survey } from '../playground/play/places.js';

const random = (from: number, to: number): number => MathUtils.lerp(from, to, MathUtils.seededRandom());
const block = (width: number, height: number, x: number, y: number): BufferGeometry =>
  new BoxGeometry(width, height, width).translate(x, y + height / 2, 0);
/** A box that is seen from within, as the rooms of old shooters are. */
const room = (width: number, x: number, y: number): BufferGeometry =>
  block(width, 3, 0, 0).scale(-1, 1, 1).translate(x, y, 0);

function ground(width: number, y: number, cells = 1): BufferGeometry {
  return new PlaneGeometry(width, width, cells, cells).rotateX(-Math.PI / 2).translate(0, y, 0);
}

/** Each gives the parts of a level that is `width` wide, and says whether a start is right. */
const KINDS: Record<string, (width: number) => [BufferGeometry[], (start: Vector3) => boolean]> = {
  'a hall of small triangles, with a sealed cell below it': (width) => [
    [ground(width, 0, 30), room(random(3, 6), 0, -5)],
    ({ y }) => y > 0,
  ],
  'a large room between two small ones': (width) => [
    [room(4, -width, -1), room(width, 0, 0), room(5, width, -2)],
    ({ x, y }) => Math.abs(x) < 1 && y < 1,
  ],
  'a tall block in the middle of a floor': (width) => {
    const side = random(0.3, 0.6) * width;
    return [
      [ground(width, 0), block(side, random(3, 9), 0, random(-1, 0))],
      ({ x, y, z }) => Math.max(Math.abs(x), Math.abs(z)) > side / 2 && y < 1,
    ];
  },
  'hills over a larger base': (width) => {
    const hills = ground(width, 0, 20);
    const { position } = hills.attributes;
    for (let at = 0; at < position.count; at++) position.setY(at, 5 + Math.sin(position.getX(at) / 3));
    return [[hills, ground(1.1 * width, 0)], ({ y }) => y > 4];
  },
  'a hall under a thick roof with eaves': (width) => [
    [block(width, 1, 0, -1), block(width + 2, 0.5, 0, random(3, 6))],
    ({ y }) => y < 1,
  ],
  'a room beside a bare roof that is a little larger': (width) => [
    [room(width, 0, 0), block(1.1 * width, random(4, 9), 1.5 * width, 0)],
    ({ y }) => y < 1,
  ],
  'a floor that faces down, with a crate on it': (width) => [
    [ground(width, 0).rotateX(Math.PI), block(random(2, 4), 2, 0, 0)],
    ({ y }) => y > 0 && y < 1,
  ],
};

for (const [kind, make] of Object.entries(KINDS)) {
  test(`the start is in the main open space of ${kind}`, () => {
    for (let seed = 0; seed < 4; seed++) {
      MathUtils.seededRandom(seed);
      const [parts, isRight] = make(random(12, 24));
      const geometry = mergeGeometries(parts);
      geometry.boundsTree = new MeshBVH(geometry);
      const { start } = survey(new Body([new Mesh(geometry)], geometry.boundingBox!));
      assert.ok(start && isRight(start), `seed ${seed}: ${start?.toArray().join()}`);
    }
  });
}

test('a size that is unlikely is doubted, until the scale and the up axis are right', () => {
  const inCentimetres = new Box3(new Vector3(), new Vector3(3000, 2000, 600));
  const doubts = (scale: number, up: 'Y' | 'Z'): string =>
    doubtsAbout(inCentimetres.clone().applyMatrix4(matrixOf({ scale, up }))).join(' ');
  assert.match(doubts(1, 'Y'), /very large.*up axis/);
  assert.match(doubts(0.01, 'Y'), /^It is taller/);
  assert.match(doubts(0.001, 'Z'), /very small/);
  assert.equal(doubts(0.01, 'Z'), '');
});
