// The playground's panel: its sliders, and the code that it offers, which must fit each engine's interface.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

import { PRESETS, SETTING_DESCRIPTIONS, Settings } from 'nearface';
import { NearfaceCamera } from 'nearface/three';
import { PerspectiveCamera, Vector3 } from 'three';

import { RIG_FIELDS, labelOf, sliderOf } from '../playground/page/fields.js';
import { ENGINES, codeFor } from '../playground/page/snippets.js';
import { PRESET_RIGS, Rig } from '../playground/play/rig.js';

const boom = Object.assign(new Rig(), { distance: 6.5, shoulder: -0.45, near: 0.15, fov: 71 });

/** Every setting differs from the preset's. */
const changed = new Settings().applyPreset('vehicle');
for (const { name, choices, max = Infinity } of SETTING_DESCRIPTIONS) {
  const value = changed[name];
  Object.assign(changed, {
    [name]: typeof value === 'number' ? value + (value + 1 <= max ? 1 : -1) : (choices?.at(-1) ?? !value),
  });
}

test('each slider has a name of its own, and can be put on the value of every preset', () => {
  const fields = [...RIG_FIELDS, ...SETTING_DESCRIPTIONS];
  assert.equal(new Set(fields.map(labelOf)).size, fields.length);
  for (const field of fields.filter(({ kind }) => kind === 'number' || kind === 'count')) {
    const { min, max, step } = sliderOf(field);
    for (const preset of PRESETS) {
      const all: Record<string, unknown> = {
        ...new Settings().applyPreset(preset),
        ...new Rig(),
        ...PRESET_RIGS[preset],
      };
      const value = all[field.name] as number;
      const steps = (value - min) / step;
      assert.ok(value >= min && value <= max && Math.abs(steps - Math.round(steps)) < 1e-9, field.name);
    }
    for (const end of field.name in changed ? [min, max] : []) {
      assert.equal(Object.assign(new Settings(), { [field.name]: end }).problem(), null);
    }
  }
});

test('the code for the web gives the same settings, boom and lens', () => {
  const [camera, controls] = [new PerspectiveCamera(), { target: new Vector3(1, 2, 3) }];
  camera.position.set(1, 2, 5);
  const rig = new NearfaceCamera(camera, controls.target, []);
  runInNewContext(codeFor('Web', 'vehicle', changed, boom), { rig, camera, controls });
  assert.deepEqual(rig.settings, changed);
  const { eye, near } = rig.update(0);
  assert.ok(new Vector3(1 + boom.shoulder, 2, 3 + boom.distance).distanceTo(eye) < 0.01);
  assert.deepEqual([near, camera.fov], [boom.near, boom.fov]);
});

test("every engine's code has the boom and the lens", () => {
  for (const engine of ENGINES) {
    const numbers = codeFor(engine, 'classic', new Settings(), boom)
      .match(/-?\d+(\.\d+)?/g)!
      .map(Number);
    for (const value of [boom.distance, boom.shoulder, boom.near, boom.fov]) assert.ok(numbers.includes(value), engine);
  }
});

const C_GAME = 'void follow(nf_request request, nf_vec3 head, nf_vec3 right, nf_vec3 forward, double aspect)';
const CPP_GAME = `struct V { float x, y, z; V operator+(V) const; V operator-(V) const; V operator*(float) const; };
void follow(nearface::Request &request, V head, V right, V forward, double aspect)`;

for (const [engine, compiler, header, game] of [
  ['C', 'gcc', 'nearface.h', C_GAME],
  ['C++', 'g++', 'nearface.hpp', CPP_GAME],
] as const) {
  test(`the code for ${engine} compiles`, () => {
    const input = `#include <${header}>\n${game} {\n${codeFor(engine, 'vehicle', changed, boom)}\n}\n`;
    execFileSync(compiler, ['-fsyntax-only', '-Wall', '-Werror', '-I../../include', '-x', engine.toLowerCase(), '-'], {
      input,
    });
  });
}

for (const [engine, folder] of [
  ['Godot', '../godot/src/arm'],
  ['Unity', '../unity/Runtime'],
  ['Rust', '../../src'],
] as const) {
  test(`the code for ${engine} uses only names that its sources have`, () => {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(cs|rs)$/.test(name));
    const known = new Set(files.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/\w+/g) ?? []));
    const ours = /(?<=\b(arm|settings|request|nearface\w*)(\.|::)(\w+(\.|::))*)[a-z]\w*/gi;
    const members = codeFor(engine, 'vehicle', changed, boom).match(ours)!;
    assert.ok(members.length > SETTING_DESCRIPTIONS.length);
    assert.deepEqual(
      members.filter((name) => !known.has(name)),
      [],
    );
  });
}
