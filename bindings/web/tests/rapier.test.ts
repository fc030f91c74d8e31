import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as RAPIER from '@dimforge/rapier3d-compat';
import { Box, Note, checkPhysics, conformanceBoxes, conformanceTriangle } from 'nearface';
import { RapierPhysics } from 'nearface/rapier';
import type { RapierFilter } from 'nearface/rapier';

import { DT, assertNear, eyeAtWall, solverOnBoom } from './support/scenes.js';

await RAPIER.init();

const emptyWorld = (): RAPIER.World => new RAPIER.World({ x: 0, y: 0, z: 0 });
const wallAt = (z: number): RAPIER.ColliderDesc => RAPIER.ColliderDesc.cuboid(9, 9, 0.1).setTranslation(0, 0, z + 0.1);

test('Rapier passes the conformance check', () => {
  const world = emptyWorld();
  for (const {
    center,
    halfExtents: { x, y, z },
  } of conformanceBoxes()) {
    world.createCollider(RAPIER.ColliderDesc.cuboid(x, y, z).setTranslation(center.x, center.y, center.z));
  }
  const corners = Float32Array.from(conformanceTriangle().flatMap(({ x, y, z }) => [x, y, z]));
  world.createCollider(RAPIER.ColliderDesc.trimesh(corners, Uint32Array.of(0, 1, 2)));
  world.step();
  assert.deepEqual(checkPhysics(new RapierPhysics(RAPIER, world), { withTriangle: true }), []);
});

test('each filter leaves out what it names, for sweeps and for rays', () => {
  const world = emptyWorld();
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased());
  const sensor = world.createCollider(wallAt(1).setSensor(true));
  const near = world.createCollider(wallAt(2).setCollisionGroups(0x0002_ffff), body);
  const far = world.createCollider(wallAt(3));
  world.step();
  const cases: [RapierFilter<RAPIER.Collider, RAPIER.RigidBody>, RAPIER.Collider, number][] = [
    [{}, near, 2],
    [{ flags: 0 }, sensor, 1],
    [{ flags: RAPIER.QueryFilterFlags.EXCLUDE_KINEMATIC | RAPIER.QueryFilterFlags.EXCLUDE_SENSORS }, far, 3],
    [{ groups: 0xffff_0001 }, far, 3],
    [{ excludeCollider: near }, far, 3],
    [{ excludeRigidBody: body }, far, 3],
    [{ predicate: (collider) => collider !== near }, far, 3],
    [{ seeThrough: (collider) => collider === near }, far, 3],
  ];
  for (const [filter, blocker, z] of cases) {
    for (const method of ['sweep', 'fourRays'] as const) {
      const solver = solverOnBoom();
      solver.settings.method = method;
      const placement = solver.update(new RapierPhysics(RAPIER, world, filter), DT);
      assertNear(placement.distance, eyeAtWall(z), 0.011);
      assert.ok(placement.blocker === blocker);
    }
  }
});

test('a see-through collider may be a sensor', () => {
  const world = emptyWorld();
  const bush = world.createCollider(wallAt(0).setSensor(true));
  world.createCollider(wallAt(0.5));
  world.step();
  const box = new Box();
  box.halfExtents.set(1, 1, 1);
  const found: number[] = [];
  const physics = new RapierPhysics(RAPIER, world, { seeThrough: (collider) => collider.isSensor() });
  physics.overlapSeeThrough(box, ({ handle }) => found.push(handle) > 0);
  assert.deepEqual(found, [bush.handle]);
});

test('an exception in a predicate fails the query, and leaves the world usable', () => {
  const world = emptyWorld();
  world.createCollider(wallAt(2));
  world.step();
  const physics = new RapierPhysics(RAPIER, world, { predicate: () => assert.fail('no such entity') });
  const solver = solverOnBoom();
  assert.throws(() => solver.update(physics, DT), /no such entity/);
  assert.ok(solver.placement.notes & Note.queryFailed);
  delete physics.filter.predicate;
  world.step();
  assertNear(solver.solve(physics).distance, eyeAtWall(2));
});

test('arguments in the wrong order are named', () => {
  assert.throws(() => new RapierPhysics(emptyWorld() as never, RAPIER as never), /must be the Rapier module/);
});
