import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as RAPIER from '@dimforge/rapier3d-compat';
import { Box, Hit, Note, checkPhysics, conformanceBoxes, conformanceTriangle } from 'nearface';
import { RapierPhysics } from 'nearface/rapier';
import type { RapierFilter } from 'nearface/rapier';
import { MathUtils, PlaneGeometry, Quaternion, Vector3 } from 'three';

import { DT, SKIN, assertNear, eyeAtWall, repeat, solverOnBoom } from './support/scenes.js';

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

const FLOORS = {
  'a height field': () => RAPIER.ColliderDesc.heightfield(8, 8, new Float32Array(81), { x: 40, y: 1, z: 40 }),
  'a cuboid a kilometre wide': () => RAPIER.ColliderDesc.cuboid(500, 0.5, 500).setTranslation(0, -0.5, 0),
  'a triangle a kilometre wide': () =>
    RAPIER.ColliderDesc.trimesh(Float32Array.of(-500, 0, -500, 500, 0, -500, 0, 0, 500), Uint32Array.of(0, 1, 2)),
};

for (const [name, describe] of Object.entries(FLOORS)) {
  test(`overlaps see ${name}, and the camera stops just above it`, () => {
    const world = emptyWorld();
    const floor = world.createCollider(describe());
    world.step();
    const [physics, solver, box] = [new RapierPhysics(RAPIER, world), solverOnBoom(), new Box()];
    const overlapsAt = (y: number): boolean =>
      physics.overlapBox(Object.assign(box, { center: { x: 1, y, z: 2 } }), new Hit());
    box.halfExtents.set(0.3, 0.3, 0.3);
    assert.deepEqual([-0.29, 0, 0.29, 0.31].map(overlapsAt), [true, true, true, false]);

    MathUtils.seededRandom(1);
    const random = (): number => MathUtils.seededRandom();
    const { request } = solver;
    repeat(200, () => {
      const target = new Vector3(10 * random(), 1.5, 10 * random());
      const forward = new Vector3().setFromSphericalCoords(1, 0.2 + 0.8 * random(), 7 * random());
      request.target.copy(target);
      request.forward.copy(forward);
      request.eye.copy(target.addScaledVector(forward, -4));
      const { eye, up, near, verdict } = solver.solve(physics);
      const clearance = eye.y + forward.y * near - up.y * request.lens.top;
      assert.ok(verdict === 'clear' && clearance > 0 && clearance < 2 * SKIN, `${verdict}, ${clearance} m above`);
    });
    physics.filter.excludeCollider = floor;
    assert.ok(!overlapsAt(0));
  });
}

test('a hilly height field overlaps what its own triangles do', () => {
  MathUtils.seededRandom(2);
  const between = (low: number, high: number): number => MathUtils.lerp(low, high, MathUtils.seededRandom());
  const heights = Float32Array.from({ length: 81 }, () => between(-1, 1));
  const hills = new PlaneGeometry(16, 16, 8, 8).rotateX(-Math.PI / 2);
  const { position } = hills.attributes;
  // Rapier lists heights column by column.
  repeat(81, (at) => position.setY(at, heights[9 * (at % 9) + Math.floor(at / 9)]));
  const [field, mesh] = [
    RAPIER.ColliderDesc.heightfield(8, 8, heights, { x: 16, y: 1, z: 16 }),
    RAPIER.ColliderDesc.trimesh(position.array as Float32Array, Uint32Array.from(hills.index!.array)),
  ].map((collider) => {
    const world = emptyWorld();
    world.createCollider(collider);
    world.step();
    return new RapierPhysics(RAPIER, world);
  });
  let overlaps = 0;
  repeat(1000, () => {
    const box = new Box();
    const { x, y, z, w } = new Quaternion(between(-1, 1), between(-1, 1), between(-1, 1), 1).normalize();
    Object.assign(box.rotation, { x, y, z, w });
    box.center.set(between(-8, 8), between(-1, 1), between(-8, 8));
    box.halfExtents.set(between(0.02, 0.5), between(0.02, 0.3), between(0.001, 0.1));
    const isOverlap = mesh.overlapBox(box, new Hit());
    assert.equal(field.overlapBox(box, new Hit()), isOverlap);
    overlaps += Number(isOverlap);
  });
  assert.ok(overlaps > 100 && overlaps < 900);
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
