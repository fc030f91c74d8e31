import assert from 'node:assert/strict';
import { test } from 'node:test';

import { checkPhysics, conformanceBoxes, conformanceTriangle } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Float16BufferAttribute,
  Group,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LOD,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SkinnedMesh,
  Vector3,
} from 'three';
import type { Object3D } from 'three';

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

test('geometry may be edited or replaced, and is left as it was', () => {
  const wall = wallMesh(2);
  const index = wall.geometry.index!.array.slice();
  const boom = boomAmong([wall, new Mesh(new BufferGeometry())]);
  assertNear(boom(), eyeAtWall(2));
  assert.deepEqual(wall.geometry.index!.array, index);
  wall.geometry.translate(0, 0, 1);
  assertNear(boom(), eyeAtWall(3));
  wall.geometry.setDrawRange(0, 0);
  assertNear(boom(), 4);
  wall.geometry = new PlaneGeometry(9, 9).toNonIndexed();
  wall.scale.z = 0;
  assertNear(boom(), eyeAtWall(2));
});

test('triangles block whatever their groups, and however their positions are stored', () => {
  const flat = (): BufferGeometry => new PlaneGeometry(2, 2);
  const withPositions = (positions: BufferAttribute | InterleavedBufferAttribute): BufferGeometry =>
    flat().setAttribute('position', positions);
  const corners = [...flat().attributes.position.array];
  const grouped = new PlaneGeometry(2, 2, 1, 8);
  grouped.addGroup(0, 6, 0);
  const padded = corners.flatMap((value, at) => (at % 3 === 0 ? [7, 7, value] : [value]));
  const halves = new Float16BufferAttribute(Array<number>(corners.length).fill(0), 3);
  repeat(4, (vertex) => halves.setXY(vertex, corners[3 * vertex], corners[3 * vertex + 1]));
  const geometries = [
    grouped,
    withPositions(new InterleavedBufferAttribute(new InterleavedBuffer(Float32Array.from(padded), 5), 3, 2)),
    withPositions(
      new BufferAttribute(
        Int16Array.from(corners, (value) => 32767 * value),
        3,
        true,
      ),
    ),
    withPositions(halves),
    withPositions(new BufferAttribute(Float32Array.from(corners.filter((_, at) => at % 3 < 2)), 2)),
    // Only the sound triangles are drawn.
    withPositions(new BufferAttribute(Float32Array.of(...corners, NaN, 0, -1, Infinity, 0, -1), 3)).setIndex([
      0, 2, 1, 2, 3, 1, 0, 1, 4, 0, 1, 5, 0, 1, 99, 0,
    ]),
  ];
  geometries.push(withPositions(new BufferAttribute(Float32Array.of(...corners, 1e14, 0, 0), 3)));
  for (const geometry of geometries) assertNear(boomAmong([new Mesh(geometry).translateZ(2)])(), eyeAtWall(2));
  const line = [-1, 0, 1].map((x) => new Vector3(x, 0, 2));
  assertNear(boomAmong([new Mesh(new BufferGeometry().setFromPoints(line))])(), 4);
});

test('a mesh that is squashed flat blocks, and one that is shrunk away or parked far off does not', () => {
  for (const thickness of [0, 1e-20, 1e-8, -1e-7]) {
    for (const height of [1, 0.01]) {
      const squashed = new Group().add(new Mesh(new BoxGeometry(9, 9, 9)).rotateX(0.5).rotateY(1)).translateZ(2);
      squashed.scale.set(1, height, thickness);
      assertNear(boomAmong([squashed])(), eyeAtWall(2));
    }
  }
  const wall = wallMesh(2);
  const boom = boomAmong([wall]);
  for (const [scale, x] of [
    [0, 0],
    [1e-20, 0],
    [NaN, 0],
    [1, Number.MAX_VALUE],
  ]) {
    wall.scale.setScalar(scale);
    wall.position.x = x;
    assertNear(boom(), 4);
    wall.scale.setScalar(1);
    wall.position.x = 0;
    assertNear(boom(), eyeAtWall(2));
  }
});

test('what is hidden does not block, unless it is listed or only its material is hidden', () => {
  const [wall, pool] = [wallMesh(2), new Group()];
  const boom = boomAmong([new Group().add(pool.add(wall))]);
  for (const hidden of [wall, pool]) {
    hidden.visible = false;
    assertNear(boom(), 4);
    assertNear(boomAmong([hidden])(), eyeAtWall(2));
    hidden.visible = true;
    assertNear(boom(), eyeAtWall(2));
  }
  wall.material = new MeshBasicMaterial({ visible: false });
  assertNear(boom(), eyeAtWall(2));
  wall.visible = pool.visible = false;
  assertNear(boomAmong([pool])(), eyeAtWall(2));
});

test('only the level of detail that this camera shows blocks, although another camera drew last', () => {
  const [lod, map] = [new LOD().addLevel(wallMesh(3), 0).addLevel(wallMesh(1), 50), cameraOnBoom()];
  map.translateY(200).updateMatrixWorld();
  const boom = boomAmong([lod]);
  assertNear(boom(), eyeAtWall(3));
  lod.update(map);
  assertNear(boom(), eyeAtWall(3));
  lod.position.x = 60;
  for (const level of lod.children) level.position.x = -60;
  assertNear(boom(), eyeAtWall(1));
});

test('a level of detail blocks on the frame on which the camera moves into its range', () => {
  const [near, far] = [wallMesh(2), wallMesh(1)];
  const lod = new LOD().addLevel(near, 0).addLevel(far, 3).translateZ(6);
  for (const level of lod.children) level.position.z -= 6;
  const camera = cameraOnBoom();
  // From where it is wanted, the camera is shown the near level, which pushes it out of that level's range.
  const { distance } = new NearfaceCamera(camera, new Vector3(), [lod]).update(DT);
  lod.update(camera);
  assert.ok(far.visible && distance <= eyeAtWall(1) + 0.003, `the boom is ${distance} m`);
});

test('a see-through mesh finishes its fade under its own name, when it is hidden or removed', () => {
  const bush = new Mesh(new BoxGeometry()).translateZ(2);
  const foliage = new Group().add(bush);
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), new MeshPhysics([], { seeThrough: [foliage] }));
  const [occluder] = rig.placement.occluders;
  repeat(120, () => {
    rig.update(DT);
    bush.visible = occluder.fade < 0.9;
  });
  assert.ok(occluder.fade > 0.99);
  bush.removeFromParent();
  let frames = 0;
  for (; rig.update(DT).occluderCount > 0 && frames < 600; frames++) assert.equal(occluder.collider?.object, bush);
  assert.ok(frames > 0 && frames < 600);
});

test('the followed object, and what is ignored, never block', () => {
  const [hero, friend] = [new Mesh(new BoxGeometry()), wallMesh(1)];
  const scene = new Group().add(hero, wallMesh(2));
  assertNear(boomAmong([scene], hero)(), eyeAtWall(2));
  assertNear(boomAmong(new MeshPhysics([scene.add(friend)], { ignore: [hero, friend] }))(), eyeAtWall(2));
});

/** Each returns a hero of this height, and its head, which is at the origin. */
const HEROES: Record<string, (height: number) => [Object3D, Object3D]> = {
  'a marker in a mesh': (height) => {
    const head = new Group();
    return [bodyMesh(height).add(head), head];
  },
  'a head beside a body': (height) => {
    const head = new Mesh(new BoxGeometry(0.2, 0.2, 0.2).scale(height, height, height));
    return [new Group().add(bodyMesh(height), new Group().add(head)), head];
  },
  'a bone': (height) => {
    const head = new Bone();
    return [new Group().add(new SkinnedMesh(bodyMesh(height).geometry), new Bone().add(head)), head];
  },
};

function bodyMesh(height: number): Mesh {
  return new Mesh(new BoxGeometry(0.9, 1, 0.3).translate(0, -0.35, 0).scale(height, height, height));
}

for (const [name, makeHero] of Object.entries(HEROES)) {
  test(`following ${name} leaves out the hero, and never what holds the hero`, () => {
    for (const height of [1.3, 1.8, 2.4]) {
      for (const roomSize of [2.4, 5]) {
        const [hero, head] = makeHero(height);
        const room = new Mesh(new BoxGeometry(roomSize, roomSize, roomSize));
        const level = new Group().add(room.add(hero.rotateY(height)));
        assertNear(boomAmong([level], head)(), eyeAtWall(roomSize / 2));
        assertNear(boomAmong(level.add(hero).children, head)(), eyeAtWall(roomSize / 2));
      }
    }
  });
}

test('a marker in a cabin is no head, even if the cabin loads later', () => {
  const [marker, cabin] = [new Group(), new Group()];
  const boom = boomAmong([new Group().add(cabin.add(marker))], marker);
  assertNear(boom(), 4);
  cabin.add(new Mesh(new BoxGeometry(2, 2.4, 2)));
  assertNear(boom(), eyeAtWall(1));
});

test('a body does not block, at any size, and a small wall beside a marker does', () => {
  const [giant, marker] = [bodyMesh(5), new Group()];
  const rig = new NearfaceCamera(cameraOnBoom(), new Vector3(), [giant, wallMesh(2)]);
  rig.body = giant;
  assertNear(rig.update(DT).distance, eyeAtWall(2));
  const yard = new Group().add(marker, new Mesh(new PlaneGeometry(2, 2)).translateZ(1));
  assertNear(boomAmong([new Group().add(yard)], marker)(), eyeAtWall(1));
});

test('what cannot be collided with is named', () => {
  assert.throws(() => boomAmong(wallMesh(2) as never), /such as \[level\]/);
  assert.throws(boomAmong([wallMesh(2), undefined as never]), /solid\[1\] is not a three.js object/);
  const freed = wallMesh(2);
  Object.assign(Object.assign(freed.geometry, { name: 'keep' }).attributes.position, { array: null });
  assert.throws(boomAmong([freed]), /'keep' freed its arrays/);
});
