// The playground's game, without its page.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PRESETS, Settings } from 'nearface';

import { Game } from '../playground/play/game.js';
import { PRESET_RIGS, Rig } from '../playground/play/rig.js';
import { courtyard } from '../playground/world/courtyard.js';

const RATES = [60, 30, 20, 45];

PRESETS.forEach((preset, index) => {
  const rate = RATES[index % RATES.length];
  test(`the tour ends, and cuts only the spring arm's frames: ${preset} at ${rate} Hz`, (context) => {
    const level = courtyard();
    const game = new Game(level, Object.assign(new Rig(), PRESET_RIGS[preset]), new Settings().applyPreset(preset));
    let highest = 0;
    while (game.autopilot!.stop !== level.tour!.at(-1)) {
      assert.ok(game.seconds < 120, `stuck at ${game.character.feet.toArray().join()}`);
      game.step(1 / rate);
      highest = Math.max(highest, game.character.feet.y);
    }
    const { arm, nearface } = game.records;
    context.diagnostic(
      `${arm.frames} frames. Spring arm: ${arm.cutFrames} cut, ${arm.jumps} jumps. nearface: ${nearface.jumps} jumps`,
    );
    assert.ok(highest > 3.5, 'the character never reached the terrace');
    assert.equal(nearface.cutFrames, 0);
    assert.ok(arm.cutFrames > 0);
  });
});
