// The playground's game in a visitor's hands, without its page.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PRESETS, Settings } from 'nearface';
import type { Preset } from 'nearface';
import { BackSide, Box3, FrontSide, MathUtils, MeshBasicMaterial, PerspectiveCamera, Ray, Vector3 } from 'three';
import type { Mesh, Side } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';

import { Game } from '../playground/play/game.js';
import { isCut } from '../playground/play/record.js';
import { PRESET_RIGS, Rig } from '../playground/play/rig.js';
import { courtyard } from '../playground/world/courtyard.js';
import { Shapes } from '../playground/world/shapes.js';

const SEEDS = Number(process.env.PLAYGROUND_SEEDS ?? 12);
const random = (from: number, to: number): number => MathUtils.lerp(from, to, MathUtils.seededRandom());

function visit(preset: Preset, ...feet: [number, number, number]): Game {
  const game = new Game(courtyard(), Object.assign(new Rig(), PRESET_RIGS[preset]), new Settings().applyPreset(preset));
  game.takeOver();
  assert.ok(game.character.body.canBeAt(new Vector3(...feet)));
  game.character.placeAt(new Vector3(...feet));
  return game;
}

function play(game: Game, seconds: number, dt: number, watch: () => void = () => {}): void {
  for (const end = game.seconds + seconds; game.seconds < end; watch()) game.step(dt);
}

/** Whether a ray would be drawn in red: it meets the back of a surface, and no front lies on that or before it. */
function meetsRed(solid: Mesh[], { origin, direction }: Ray): boolean {
  const distanceTo = (side: Side): number =>
    Math.min(
      ...solid.map((mesh) => {
        const ray = new Ray(mesh.worldToLocal(origin.clone()), direction);
        return (mesh.geometry.boundsTree as MeshBVH).raycastFirst(ray, side)?.distance ?? Infinity;
      }),
    );
  return distanceTo(BackSide) < distanceTo(FrontSide) - 1e-4;
}

/** A picture of 3 by 3 pixels, which takes in the corners. */
function showsRed(camera: PerspectiveCamera, solid: Mesh[]): boolean {
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
  return [-0.999, 0.013, 0.999].some((x, _, all) =>
    all.some((y) => {
      const onFace = new Vector3(x, y, -1)
        .applyMatrix4(camera.projectionMatrixInverse)
        .applyMatrix4(camera.matrixWorld);
      return meetsRed(solid, new Ray(onFace, onFace.clone().sub(eye).normalize()));
    }),
  );
}

const STARTS: Record<string, [number, number, number]> = {
  'the lift': [9.3, 0.1, -3],
  "the lift's roof": [9.3, 2.9, -2.5],
  'the gate': [13.9, 0.1, 1.2],
  'the terrace': [15, 3.7, -5],
  'the pool': [-2, 0, -7],
  'the house': [8, 0.1, -9.5],
};

test('in random play the character stays in the open, nearface shows no red, and red is always counted', (context) => {
  const seen = { frames: 0, red: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    MathUtils.seededRandom(seed);
    const [name, start] = Object.entries(STARTS)[seed % 6];
    const preset = PRESETS[(seed + Math.floor(seed / 12)) % PRESETS.length];
    const game = visit(preset, ...start);
    const { intent, character, level, records } = game;
    while (game.seconds < 16) {
      // Mostly toward the start, so that the play stays where things move.
      intent.move.set(start[0] + random(-3, 3), 0, start[2] + random(-3, 3)).sub(character.feet);
      intent.move.setY(0).setLength(random(0, 1) < 0.2 ? 0 : 1);
      intent.jump = random(0, 1) < 0.4;
      intent.lockOn = random(0, 1) < 0.15;
      const [turn, pitch, dt] = [random(-4, 4), random(-1, 1.4), 1 / random(20, 60)];
      play(game, random(0.1, 1.2), dt, () => {
        intent.yaw += turn * dt;
        intent.pitch = MathUtils.damp(intent.pitch, pitch, 4, dt);
        const where = `seed ${seed}, ${preset}, from ${name}, at ${game.seconds} s, ${character.feet.toArray().join()}`;
        for (const point of [character.feet.clone().setY(character.feet.y + 0.05), game.target]) {
          assert.ok(!meetsRed(level.solid, new Ray(point, new Vector3(0.6, 0.48, 0.64))), `in a solid: ${where}`);
        }
        const { x, y, z } = character.feet;
        assert.ok(Math.abs(x) < 16 && Math.abs(z) < 14 && y > -1.21, `out of the level: ${where}`);
        assert.ok(!showsRed(game.nearface.camera as PerspectiveCamera, level.solid), `red: ${where}`);
        assert.equal(records.nearface.cutFrames, 0, where);
        seen.frames++;
        if (!showsRed(game.armCamera, level.solid)) return;
        seen.red++;
        assert.ok(records.arm.samples.at(-1)!.isCut, `red but not counted: ${where}`);
      });
    }
    game.dispose();
  }
  context.diagnostic(`${seen.frames} frames, ${seen.red} of them red through the spring arm`);
  assert.ok(seen.red > 0);
});

test('a camera that is wholly inside a solid is counted', () => {
  const { solid } = courtyard();
  const cutAt = (...eye: [number, number, number]): boolean => {
    const camera = new PerspectiveCamera(55, 1, 0.1);
    camera.position.set(...eye);
    camera.updateMatrixWorld();
    assert.equal(showsRed(camera, solid), isCut(camera, solid));
    return isCut(camera, solid);
  };
  assert.ok(cutAt(9.3, -3, -2.5), 'in the lift');
  assert.ok(cutAt(-16.5, 2, 0), 'in a wall');
  assert.ok(!cutAt(6, 2, -11), 'in a room');
});

for (const rate of [20, 60, 144]) {
  test(`a character who walks into the lift until the wall stops it gets a ride, at ${rate} Hz`, () => {
    for (const keepsWalking of [false, true]) {
      const game = visit('adventure', 9.3, 0.1, -0.5);
      game.intent.move.z = -1;
      play(game, 1.5, 1 / rate);
      assert.ok(game.character.feet.z < -3.7);
      game.intent.move.z = -Number(keepsWalking);
      play(game, 3, 1 / rate);
      assert.ok(Math.abs(game.character.feet.y - 3.6) < 0.03, `at a height of ${game.character.feet.y}`);
      assert.equal(game.records.nearface.cutFrames, 0);
    }
  });
}

test('the gate waits for a character who stands under it, and then closes', () => {
  const game = visit('classic', 13.9, 0.1, 1);
  const gate = game.level.movers![1];
  play(game, 1.3, 1 / 30);
  game.character.placeAt(new Vector3(13.9, 0.001, 2));
  play(game, 5, 1 / 30);
  assert.ok(gate.position.y > 1.75 && gate.position.y < 2);
  game.intent.move.z = 1;
  play(game, 1.3, 1 / 30);
  assert.equal(gate.position.y, 0);
});

test('no jump clears a wall, even from the top of another', () => {
  for (const start of [new Vector3(15, 3.7, -4.8), new Vector3(14, 6.1, 2)]) {
    const game = visit('classic', ...start.toArray());
    Object.assign(game.intent, { jump: true }).move.x = 1;
    play(game, 2, 1 / 30, () => assert.ok(game.character.feet.x < 16));
    assert.ok(game.character.feet.x > 15.5);
  }
});

test('a wanderer does not walk off an island', () => {
  const shapes = new Shapes();
  shapes.round(0, 0, [-1, 0], 0, 5);
  const island = shapes.mesh(new MeshBasicMaterial());
  const bounds = new Box3().setFromObject(island).expandByScalar(20);
  MathUtils.seededRandom(0);
  const level = { root: island, solid: [island], seeThrough: [], start: new Vector3(0, 0.1, 0), bounds };
  const game = new Game(level, new Rig(), new Settings());
  let farthest = 0;
  play(game, 30, 1 / 20, () => {
    assert.ok(game.character.feet.y >= 0);
    farthest = Math.max(farthest, game.character.feet.length());
  });
  assert.ok(farthest > 2);
});

test('the map puts the character on each floor under a click in turn', () => {
  const game = visit('classic', 0, 0.1, 0);
  const heights = [0, 1, 2].map(() => {
    game.goNear(11, -11);
    play(game, 0.5, 1 / 30);
    assert.ok(Math.hypot(game.character.feet.x - 11, game.character.feet.z + 11) < 0.5);
    return Number(game.character.feet.y.toFixed(1));
  });
  assert.deepEqual(heights, [3.6, 0, 3.6]);
});
