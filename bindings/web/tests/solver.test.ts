import assert from 'node:assert/strict';
import { test } from 'node:test';

import { CameraSolver, LineKind, NearfaceError, Note, PRESETS, SETTING_DESCRIPTIONS, Settings } from 'nearface';
import type { Physics } from 'nearface';

import { DT, HalfSpace, NEAR, assertAt, assertNear, eyeAtWall, repeat, solverOnBoom } from './support/scenes.js';

test('the camera stops at a wall, and names it', () => {
  const placement = solverOnBoom().update(new HalfSpace(2), DT);
  assertAt(placement.eye, { x: 0, y: 0, z: eyeAtWall(2) });
  assertAt(placement.forward, { x: 0, y: 0, z: -1 });
  assert.deepEqual(
    [placement.verdict, placement.blocker, placement.notes, placement.near],
    ['clear', 'wall', Note.blocked, NEAR],
  );
});

test('an update eases out, where a solve and a reset go straight there', () => {
  const [solver, wall] = [solverOnBoom(), new HalfSpace(2)];
  solver.update(wall, DT);
  wall.z = 9;
  assert.ok(solver.update(wall, DT).distance < 3);
  assertNear(solver.solve(wall).distance, 4);
  assert.ok(solver.update(wall, DT).distance < 3);
  solver.reset();
  assertNear(solver.update(wall, DT).distance, 4);
});

test('a shift of the origin changes nothing else', () => {
  const distances = [0, 1000].map((shift) => {
    const [solver, wall] = [solverOnBoom(), new HalfSpace(2)];
    solver.update(wall, DT);
    solver.shiftOrigin({ x: 0, y: 0, z: shift });
    solver.request.target.z += shift;
    solver.request.eye.z += shift;
    wall.z = 9 + shift;
    repeat(20, () => solver.update(wall, DT));
    return solver.placement.distance;
  });
  assertNear(distances[1], distances[0], 1e-6);
});

test('the debug lines show the boom and the face', () => {
  const solver = solverOnBoom();
  solver.update(new HalfSpace(2), DT);
  const faceDepths: number[] = [];
  let boomEnd = 0;
  solver.debugLines(({ kind, to }) => {
    if (kind === LineKind.face) faceDepths.push(to.z);
    if (kind === LineKind.boom) boomEnd = to.z;
  });
  assertNear(boomEnd, 4);
  assert.equal(faceDepths.length, 4);
  for (const z of faceDepths) assertNear(z, eyeAtWall(2) - NEAR);
});

test('lengths follow the units, and presets can be switched back', () => {
  assert.deepEqual([new Settings(100).skin, new Settings(100).holdSeconds], [1, new Settings().holdSeconds]);
  const all = PRESETS.map((preset) => new Settings().applyPreset(preset));
  assert.equal(new Set(all.map((settings) => JSON.stringify(settings))).size, PRESETS.length);
  assert.ok(all[PRESETS.indexOf('shooter')].swapShoulders);
  for (const settings of all) assert.deepEqual(settings.applyPreset('classic'), new Settings());
});

test('every setting reaches its own field of the module, and is refused by name', () => {
  assert.deepEqual(
    SETTING_DESCRIPTIONS.map(({ name }) => name).sort(),
    Object.keys(new Settings())
      .filter((name) => name !== 'unitsPerMetre')
      .sort(),
  );
  for (const { name } of SETTING_DESCRIPTIONS) {
    for (const value of [-1, NaN, '1', undefined]) {
      const solver = solverOnBoom();
      Object.assign(solver.settings, { [name]: value });
      assert.throws(() => solver.update(new HalfSpace(2), DT), new RegExp(`Error: ${name} must be`));
    }
  }
});

test('bad input names its cause, and the camera goes on from where it was', () => {
  const wall = new HalfSpace(2);
  const mistakes: [RegExp, (solver: CameraSolver<string>) => unknown][] = [
    [/dt is undefined/, (solver) => solver.update(wall, undefined as never)],
    [/dt is -1/, (solver) => solver.update(wall, -1)],
    [/target is \(NaN, 0, 0\)/, (solver) => (solver.request.target.x = NaN)],
    [/parallel/, (solver) => solver.request.forward.set(0, 1, 0)],
    [/lens/, (solver) => (solver.request.lens.near = 0)],
    [/field of view/, (solver) => solver.request.lens.setVerticalFov(60, 1, NEAR)],
    [/sideLock must be one of none, .* 'left'/, (solver) => (solver.request.sideLock = 'left' as never)],
    [/preset must be one of classic, /, (solver) => solver.settings.applyPreset('racing' as never)],
    [/skinn/, (solver) => Object.assign(solver.settings, { skinn: 1 })],
    [/physics must be an object/, (solver) => solver.update(undefined as never, DT)],
    [/lacks a query/, (solver) => solver.update({}, DT)],
    [/units/, () => new Settings(0)],
  ];
  for (const [cause, mistake] of mistakes) {
    const solver = solverOnBoom<string>();
    const before = structuredClone(solver.update(wall, DT));
    assert.throws(() => {
      mistake(solver);
      solver.update(wall, DT);
    }, cause);
    assert.deepEqual(structuredClone(solver.placement), before);
  }
});

test('an exception in a query holds the camera in, and is thrown afterwards', () => {
  const solver = solverOnBoom();
  solver.update(new HalfSpace(2), DT);
  const exception = new Error('the scene is loading');
  const broken: Physics = {
    overlapBox() {
      throw exception;
    },
  };
  repeat(60, () =>
    assert.throws(
      () => solver.update(broken, DT),
      (thrown) => thrown === exception,
    ),
  );
  assert.equal(solver.placement.verdict, 'noClearPlace');
  assert.ok(solver.placement.notes & Note.queryFailed);
  assert.ok(solver.placement.distance <= eyeAtWall(2) + 1e-3);
  assert.equal(solver.update(new HalfSpace(2), DT).verdict, 'clear');
});

test('a query that forgets to return does not read as open space', () => {
  assert.throws(() => solverOnBoom().update({ overlapBox: () => undefined as never }, DT), /must return true or false/);
});

test('a query cannot update, or dispose of, the camera that made it', () => {
  const solver = solverOnBoom();
  for (const misuse of [() => solver.update(new HalfSpace(2), DT), () => solver.dispose()]) {
    assert.throws(() => solver.update({ overlapBox: () => misuse() !== null }, DT), NearfaceError);
  }
  solver.reset();
  assertNear(solver.update(new HalfSpace(2), DT).distance, eyeAtWall(2));
});

test('a disposed camera says so', () => {
  const solver = solverOnBoom();
  solver.dispose();
  solver.dispose();
  assert.throws(() => solver.update(new HalfSpace(2), DT), /disposed/);
  assert.throws(() => solver.reset(), /disposed/);
});

test('a query may use settings of its own', () => {
  const wall = new HalfSpace(2);
  const physics: Physics<string> = {
    overlapBox(box, hit) {
      new Settings(100).applyPreset('vehicle');
      return wall.overlapBox(box, hit);
    },
  };
  assertNear(solverOnBoom<string>().update(physics, DT).distance, eyeAtWall(2));
});

test('a sphere cast alone keeps the face out of a wall', () => {
  const wall: Physics<string> = {
    castSphere({ center, radius, direction, length }, hit) {
      const gap = 2 - center.z - radius;
      hit.distance = gap <= 0 ? 0 : gap / direction.z;
      hit.collider = 'wall';
      return hit.distance >= 0 && hit.distance <= length;
    },
  };
  const { verdict, distance, blocker } = solverOnBoom<string>().update(wall, DT);
  assert.deepEqual([verdict, blocker], ['clear', 'wall']);
  assert.ok(distance <= eyeAtWall(2) && distance > eyeAtWall(1.6), `the boom is ${distance} m`);
});
