import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Box, BoxCast, Hit, checkPhysics, conformanceBoxes, conformanceTriangle } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import type { Obstacle } from 'nearface/three';
import {
  BatchedMesh,
  Box3,
  BoxGeometry,
  BufferGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  PlaneGeometry,
  Quaternion,
  TorusKnotGeometry,
  Vector3,
} from 'three';
import type { Object3D } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

import { DT, assertNear, cameraOnBoom, eyeAtWall, repeat, wallMesh } from './support/scenes.js';

/** Returns a function that gives the boom's length in the scene as it then is. */
function boomAmong(obstacles: Object3D[] | MeshPhysics, target: Object3D | Vector3 = new Vector3()): () => number {
  const rig = new NearfaceCamera(cameraOnBoom(), target, obstacles);
  return () => {
    rig.reset();
    return rig.update(DT).distance;
  };
}

test('meshes pass the conformance check, which can fail', () => {
  const meshes = conformanceBoxes().map<Mesh>(({ center, halfExtents: { x, y, z } }) => {
    return new Mesh(new BoxGeometry(2 * x, 2 * y, 2 * z).translate(center.x, center.y, center.z));
  });
  assert.deepEqual(checkPhysics(new MeshPhysics(meshes)), []);
  assert.notDeepEqual(checkPhysics(new MeshPhysics(meshes), { withTriangle: true }), []);
  meshes.push(
    new Mesh(new BufferGeometry().setFromPoints(conformanceTriangle().map((corner) => new Vector3().copy(corner)))),
  );
  assert.deepEqual(checkPhysics(new MeshPhysics(meshes), { withTriangle: true }), []);
});

test("casts agree with three-mesh-bvh's own box test, under any scale, mirroring and shear", () => {
  MathUtils.seededRandom(1);
  const between = (low: number, high: number): number => MathUtils.lerp(low, high, MathUtils.seededRandom());
  const vector = (low: number, high: number): Vector3 =>
    new Vector3(between(low, high), between(low, high), between(low, high));
  const turn = (): Quaternion => new Quaternion().setFromAxisAngle(vector(-1, 1).normalize(), between(0, 6));
  let hits = 0;
  repeat(20, (scene) => {
    const mesh = new Mesh(new TorusKnotGeometry(1, 0.2, 24, 5));
    const parent = new Group().add(mesh);
    for (const object of [mesh, parent])
      object.applyMatrix4(new Matrix4().compose(vector(-0.3, 0.3), turn(), vector(0.5, 1.6)));
    if (scene % 2) mesh.scale.x *= -1;
    const physics = new MeshPhysics([parent]);
    physics.prepare();
    const judge = new MeshBVH(mesh.geometry.clone().applyMatrix4(mesh.matrixWorld));

    repeat(30, () => {
      const [cast, hit, start, half] = [new BoxCast(), new Hit<Obstacle>(), vector(-3, 3), vector(0.05, 0.3)];
      const direction = vector(-1, 1).sub(start).normalize();
      const frame = new Matrix4().makeRotationFromQuaternion(turn());
      const { center, halfExtents, axisX, axisY, axisZ } = cast.shape;
      [axisX, axisY, axisZ].forEach((axis, column) => axis.copy(new Vector3().setFromMatrixColumn(frame, column)));
      center.copy(start);
      halfExtents.copy(half);
      cast.direction.copy(direction);
      cast.length = 5;
      const touchesAt = (distance: number, margin: number): boolean => {
        const box = new Box3(half.clone().negate(), half.clone()).expandByScalar(margin);
        return judge.intersectsBox(box, frame.setPosition(start.clone().addScaledVector(direction, distance)));
      };
      const isHit = physics.castBox(cast, hit);
      const free = isHit ? hit.distance : cast.length;
      if (isHit) assert.ok(touchesAt(free, 1e-4), 'the hit is early');
      for (let distance = free; distance > 0; distance -= 0.05)
        assert.ok(!touchesAt(distance, -1e-4), 'the hit is late');
      hits += Number(isHit);
    });
  });
  assert.ok(hits > 100 && hits < 550, `${hits} of 600 casts hit`);
});

test('meshes may move, be scaled, and come and go, with no render in between', () => {
  const [wall, level] = [wallMesh(2), new Group()];
  const obstacles: Object3D[] = [level];
  const boom = boomAmong(obstacles);
  assertNear(boom(), 4);
  level.add(wall);
  assertNear(boom(), eyeAtWall(2));
  wall.position.z = 3;
  assertNear(boom(), eyeAtWall(3));
  level.scale.z = 0.5;
  assertNear(boom(), eyeAtWall(1.5));
  wall.removeFromParent();
  assertNear(boom(), 4);
  obstacles.push(wallMesh(1));
  assertNear(boom(), eyeAtWall(1));
  obstacles.pop();
  assertNear(boom(), 4);
});

test('each instance blocks where it is drawn, and is named', () => {
  const walls = new InstancedMesh(wallMesh(0).geometry, undefined, 2);
  const place = (index: number, z: number, scale = 1): void => {
    walls.setMatrixAt(index, new Matrix4().makeScale(scale, scale, scale).setPosition(0, 0, z));
    walls.instanceMatrix.needsUpdate = true;
  };
  place(0, 3);
  place(1, 2);
  const { blocker } = new NearfaceCamera(cameraOnBoom(), new Vector3(), [walls]).update(DT);
  assert.ok(blocker?.object === walls && blocker.instanceId === 1);

  const boom = boomAmong([walls]);
  place(1, 1);
  assertNear(boom(), eyeAtWall(1));
  place(1, 1, 0);
  assertNear(boom(), eyeAtWall(3));
  place(1, 1);
  walls.count = 1;
  walls.position.z = -0.5;
  assertNear(boom(), eyeAtWall(2.5));
});

test('a query finds what is far from the queries before it', () => {
  const posts = new InstancedMesh(new BoxGeometry(), undefined, 50);
  repeat(50, (index) => posts.setMatrixAt(index, new Matrix4().setPosition(3 * index, 0, 0)));
  const [physics, box, hit] = [new MeshPhysics([posts]), new Box(), new Hit<Obstacle>()];
  physics.prepare();
  box.halfExtents.set(0.6, 0.6, 0.6);
  repeat(148, (x) => {
    box.center.x = x;
    assert.ok(physics.overlapBox(box, hit));
    assert.equal(hit.collider?.instanceId, Math.round(x / 3));
  });
});

test('geometry may be edited or replaced, and is left as it was', () => {
  const wall = wallMesh(2);
  const index = wall.geometry.index!.array.slice();
  const boom = boomAmong([wall, new Mesh(new BufferGeometry())]);
  assertNear(boom(), eyeAtWall(2));
  assert.deepEqual([wall.geometry.index!.array, wall.geometry.boundsTree], [index, undefined]);
  wall.geometry.translate(0, 0, 1);
  assertNear(boom(), eyeAtWall(3));
  wall.geometry.setDrawRange(0, 0);
  assertNear(boom(), 4);
  wall.geometry = new PlaneGeometry(9, 9).toNonIndexed();
  wall.scale.z = 0;
  assertNear(boom(), eyeAtWall(2));
});

test("a geometry's own BVH may be direct or indirect", () => {
  for (const indirect of [false, true]) {
    const wall = wallMesh(2);
    wall.geometry.boundsTree = new MeshBVH(wall.geometry, { indirect });
    assertNear(boomAmong([wall])(), eyeAtWall(2));
  }
});

test('the followed object, and what is ignored, never block', () => {
  const [hero, friend] = [new Mesh(new BoxGeometry()), wallMesh(1)];
  const scene = new Group().add(hero, wallMesh(2));
  assertNear(boomAmong([scene], hero)(), eyeAtWall(2));
  assertNear(boomAmong(new MeshPhysics([scene.add(friend)], { ignore: [hero, friend] }))(), eyeAtWall(2));
});

test('what cannot be collided with is named', () => {
  assert.throws(() => boomAmong(wallMesh(2) as never), /such as \[level\]/);
  assert.throws(boomAmong([wallMesh(2), undefined as never]), /solid\[1\] is not a three.js object/);
  assert.throws(boomAmong([Object.assign(new BatchedMesh(1, 3), { name: 'rocks' })]), /BatchedMesh 'rocks'/);
});
