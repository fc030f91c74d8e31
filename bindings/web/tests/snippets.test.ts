// The code that the playground offers must fit each engine's interface.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

import { SETTING_DESCRIPTIONS, Settings } from 'nearface';

import { codeFor } from '../playground/page/snippets.js';

/** Every setting differs from the preset's. */
const changed = new Settings().applyPreset('vehicle');
for (const { name, choices } of SETTING_DESCRIPTIONS) {
  const value = changed[name];
  Object.assign(changed, { [name]: typeof value === 'number' ? value + 1 : (choices?.at(-1) ?? !value) });
}

test('the code for the web gives the same settings', () => {
  const rig = { settings: new Settings() };
  runInNewContext(codeFor('Web', 'vehicle', changed), { rig });
  assert.deepEqual(rig.settings, changed);
});

for (const [engine, compiler, header] of [
  ['C', 'gcc', 'nearface.h'],
  ['C++', 'g++', 'nearface.hpp'],
] as const) {
  test(`the code for ${engine} compiles`, () => {
    const input = `#include <${header}>\nint main(void) {\n${codeFor(engine, 'vehicle', changed)}\n}\n`;
    execFileSync(compiler, ['-fsyntax-only', '-Wall', '-Werror', '-I../../include', '-x', engine.toLowerCase(), '-'], {
      input,
    });
  });
}

for (const [engine, folder] of [
  ['Godot', '../godot/src/arm'],
  ['Unity', '../unity/Runtime'],
  ['Rust', '../../src/settings'],
] as const) {
  test(`the code for ${engine} uses only names that its sources have`, () => {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(cs|rs)$/.test(name));
    const known = new Set(files.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/\w+/g) ?? []));
    const members = codeFor(engine, 'vehicle', changed).match(/(?<=\.|::)[a-z]\w*/gi)!;
    assert.ok(members.length > SETTING_DESCRIPTIONS.length);
    assert.deepEqual(
      members.filter((name) => !known.has(name)),
      [],
    );
  });
}
