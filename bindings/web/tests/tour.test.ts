// The playground's tour, without its page. It must show what its captions say.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PRESETS, Settings } from 'nearface';
import { Vector3 } from 'three';
import type { Camera, Object3D } from 'three';

import { Game } from '../playground/play/game.js';
import { PRESET_RIGS, Rig } from '../playground/play/rig.js';
import { courtyard } from '../playground/world/courtyard.js';

const RATES = [60, 30, 20, 45];

const eyeOf = (camera: Camera): Vector3 => new Vector3().setFromMatrixPosition(camera.matrixWorld);

function shows(camera: Camera, figure: Object3D): boolean {
  const chest = figure.position.clone().setY(1).project(camera);
  return Math.max(...chest.toArray().map(Math.abs)) < 1;
}

interface Frame {
  caption: string;
  feetHeight: number;
  eyeHeight: number;
  armEyeHeight: number;
  showsEnemy: boolean;
  lockOn: boolean;
  seeThroughFade: number;
  passingFade: number;
  jumps: number;
  armJumps: number;
}

function frameOf({ autopilot, character, nearface, armCamera, level, intent, records }: Game): Frame {
  const { occluders, passing } = nearface.placement;
  return {
    caption: autopilot!.caption,
    feetHeight: character.feet.y,
    eyeHeight: eyeOf(nearface.camera).y,
    armEyeHeight: eyeOf(armCamera).y,
    showsEnemy: shows(nearface.camera, level.enemy!),
    lockOn: intent.lockOn,
    seeThroughFade: Math.max(...occluders.map(({ fade }) => fade)),
    passingFade: passing.fade,
    jumps: records.nearface.jumps,
    armJumps: records.arm.jumps,
  };
}

PRESETS.forEach((preset, index) => {
  const rate = RATES[index % RATES.length];
  test(`the tour ends, and cuts only the spring arm's frames: ${preset} at ${rate} Hz`, (context) => {
    const level = courtyard();
    const game = new Game(level, Object.assign(new Rig(), PRESET_RIGS[preset]), new Settings().applyPreset(preset));
    const frames: Frame[] = [];
    const first = game.autopilot!.stop;
    while (game.seconds < 10 || game.autopilot!.stop !== first) {
      assert.ok(game.seconds < 120, `stuck at ${game.character.feet.toArray().join()}`);
      game.step(1 / rate);
      frames.push(frameOf(game));
    }
    const { arm, nearface } = game.records;
    context.diagnostic(
      `${arm.frames} frames. Spring arm: ${arm.cutFrames} cut, ${arm.jumps} jumps. nearface: ${nearface.jumps} jumps`,
    );
    assert.ok(
      frames.some(({ feetHeight }) => feetHeight > 3.5),
      'the character never reached the terrace',
    );
    assert.equal(nearface.cutFrames, 0);
    assert.ok(arm.cutFrames > 0);

    const leg = (words: RegExp): Frame[] => frames.filter(({ caption }) => words.test(caption));
    assert.ok(leg(/pool/).every(({ eyeHeight }) => eyeHeight > level.waterHeight!));
    assert.ok(leg(/pool/).some(({ armEyeHeight }) => armEyeHeight < level.waterHeight!));
    // The view has a second to turn to the enemy.
    const locked = frames.filter(({ lockOn }) => lockOn).slice(rate);
    assert.ok(locked.length > rate && locked.every(({ showsEnemy }) => showsEnemy));

    // The other scenes are laid out for the preset that the page opens with.
    if (preset !== 'adventure') return;
    for (const words of [/bystander/, /Foliage/]) {
      assert.ok(Math.max(...leg(words).map(({ seeThroughFade }) => seeThroughFade)) > 0.9, words.source);
    }
    assert.ok(Math.max(...leg(/Pillars/).map(({ passingFade }) => passingFade)) > 0.5);
    for (const words of [/gate/, /Pillars/]) {
      const [start, end] = [leg(words)[0], leg(words).at(-1)!];
      assert.deepEqual([end.jumps - start.jumps, end.armJumps > start.armJumps], [0, true], words.source);
    }
  });
});
