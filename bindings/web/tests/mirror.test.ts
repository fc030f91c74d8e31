// Edits a scene at random. After each edit, a camera that has seen it all must agree with the triangles as they now are.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Hit, Ray, Shape, World } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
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
  MeshBasicMaterial,
  PlaneGeometry,
  Quaternion,
  TetrahedronGeometry,
  Triangle,
  Vector3,
} from 'three';
import type { Object3D } from 'three';

import { DT, assertNear, cameraOnBoom, eyeAtWall, repeat, solverOnBoom } from './support/scenes.js';

const between = (low: number, high: number): number => MathUtils.lerp(low, high, MathUtils.seededRandom());
const oneOf = <Value>(values: Value[]): Value => values[Math.floor(between(0, values.length))];
const vector = (low: number, high: number): Vector3 =>
  new Vector3(between(low, high), between(low, high), between(low, high));
const turn = (): Quaternion => new Quaternion().setFromAxisAngle(vector(-1, 1).normalize(), between(0, 6));
const place = (): Vector3 => vector(-3, 3).multiplyScalar(oneOf([1, 1, 1, 1, 100]));
const scale = (): Vector3 => vector(0.6, 1.5).multiply(new Vector3(oneOf([1, 1, -1]), oneOf([1, 1, 1, 1, 1, 0]), 1));
const matrix = (): Matrix4 => new Matrix4().compose(place(), turn(), scale());
const geometry = (): BufferGeometry => oneOf([new BoxGeometry(2, 2, 2), new PlaneGeometry(3, 3, 2, 2)]);

class RandomScene {
  readonly physics = new MeshPhysics([new Group()]);
  readonly #objects: Object3D[] = [...this.physics.solid];
  readonly #batch = new BatchedMesh(64, 2000, 4000, new MeshBasicMaterial());
  readonly #batchGeometries = [geometry()];
  readonly #batchIds = new Set<number>();
  readonly #instanced = new InstancedMesh(geometry(), undefined, 6);

  constructor() {
    this.#batch.addGeometry(this.#batchGeometries[0]);
    repeat(6, (index) => this.#instanced.setMatrixAt(index, matrix()));
    this.#objects[0].add(this.#batch, this.#instanced);
    this.#objects.push(this.#batch, this.#instanced);
  }

  edit(): void {
    const [object, other] = [oneOf(this.#objects), oneOf(this.#objects)];
    const [batch, instanced, id] = [this.#batch, this.#instanced, oneOf([...this.#batchIds])];
    const plain = object.type === 'Mesh' && object !== batch && object !== instanced ? (object as Mesh) : instanced;
    const add = (child: Object3D): void => {
      child.position.copy(place());
      this.#objects.push(child);
      oneOf([object, this.#objects[0]]).add(child);
    };
    const toggle = (list: Object3D[]): unknown =>
      list.length > 2
        ? list.splice(list[0] === this.#objects[0] ? 1 : 0, 1)
        : object !== this.#objects[0] && list.push(object);
    oneOf<() => unknown>([
      () => add(new Mesh(oneOf([geometry(), plain.geometry, new TetrahedronGeometry(2)]))),
      () => add(new Group()),
      () => object.position.copy(place().multiplyScalar(object.children.length > 0 ? 0.003 : 1)),
      () => object.quaternion.copy(turn()),
      () => object.children.length === 0 && object.scale.copy(scale()),
      () => object.children.length === 0 && Object.assign(object, { matrixAutoUpdate: false }).matrix.copy(matrix()),
      () => (object.matrixAutoUpdate = true),
      () => (object.visible = between(0, 1) < 0.6),
      () => object.children.length === 0 && object.removeFromParent(),
      () => !object.getObjectById(other.id) && other.add(object),
      () => toggle(this.physics.solid),
      () => toggle(this.physics.ignore),
      () => this.physics.solid.reverse(),
      () => plain.geometry.index?.setX(0, 3) && (plain.geometry.index.needsUpdate = true),
      () => (plain.geometry = geometry()),
      () => plain.geometry.translate(...vector(-1, 1).toArray()),
      () => plain.geometry.setDrawRange(oneOf([0, 3]), oneOf([18, Infinity])),
      () => (instanced.count = oneOf([0, 3, 6, 6])),
      () => {
        instanced.setMatrixAt(oneOf([0, 1, 2, 3, 4, 5]), oneOf([matrix(), matrix(), new Matrix4().makeScale(0, 0, 0)]));
        instanced.instanceMatrix.needsUpdate = true;
      },
      () => batch.addGeometry(this.#batchGeometries[this.#batchGeometries.push(geometry()) - 1]),
      () => {
        const added = batch.addInstance(Math.floor(between(0, this.#batchGeometries.length)));
        batch.setMatrixAt(added, matrix());
        this.#batchIds.add(added);
      },
      () => id !== undefined && batch.setMatrixAt(id, matrix()),
      () => id !== undefined && batch.setVisibleAt(id, between(0, 1) < 0.5),
      () => id !== undefined && between(0, 1) < 0.4 && this.#batchIds.delete(id) && batch.deleteInstance(id),
    ])();
  }

  /** The corners of all that should block, by three.js's own matrices. */
  corners(): Vector3[] {
    const corners: Vector3[] = [];
    const take = ({ index, attributes, drawRange }: BufferGeometry, matrixWorld: Matrix4): void => {
      const end = Math.min(drawRange.start + drawRange.count, (index ?? attributes.position).count);
      for (let at = drawRange.start; at < end; at++) {
        corners.push(
          new Vector3().fromBufferAttribute(attributes.position, index?.getX(at) ?? at).applyMatrix4(matrixWorld),
        );
      }
    };
    const visit = (object: Object3D, takesHidden: boolean): void => {
      if (this.physics.ignore.includes(object)) return;
      const [batch, instanced, own] = [this.#batch, this.#instanced, new Matrix4()];
      if (object === batch) {
        for (const id of [...this.#batchIds].filter((id) => batch.getVisibleAt(id))) {
          take(
            this.#batchGeometries[batch.getGeometryIdAt(id)],
            batch.getMatrixAt(id, own).premultiply(batch.matrixWorld),
          );
        }
      } else if (object === instanced) {
        repeat(instanced.count, (index) => {
          instanced.getMatrixAt(index, own);
          if (own.getMaxScaleOnAxis() > 0) take(instanced.geometry, own.premultiply(instanced.matrixWorld));
        });
      } else if (object instanceof Mesh) take(object.geometry as BufferGeometry, object.matrixWorld);
      for (const child of object.children) {
        if ((child.visible || takesHidden) && !this.physics.solid.includes(child)) visit(child, takesHidden);
      }
    };
    for (const object of this.#objects) if (object.parent === null) object.updateMatrixWorld(true);
    for (const root of this.physics.solid) visit(root, !root.visible);
    return corners;
  }
}

test('after any edit, the camera meets the triangles that are there, and no others', () => {
  let [blocked, frames] = [0, 0];
  repeat(12, (seed) => {
    MathUtils.seededRandom(seed + 1);
    const [scene, camera, target] = [new RandomScene(), cameraOnBoom(), new Vector3()];
    const rig = new NearfaceCamera(camera, target, scene.physics);
    rig.settings.allowSmallerNear = rig.settings.allowStepAside = false;
    repeat(300, (step) => {
      repeat(oneOf([1, 1, 3]), () => scene.edit());
      target.copy(vector(-3, 3));
      camera.position.copy(vector(-1, 1).setLength(5).add(target));
      camera.lookAt(target);
      rig.reset();
      const { distance, verdict, blocker } = rig.update(DT);

      const corners = scene.corners();
      const baked = new NearfaceCamera(
        camera.clone(),
        target,
        [new Mesh(new BufferGeometry().setFromPoints(corners))],
        rig.settings,
      );
      const expected = baked.update(DT);
      const where = `seed ${seed}, step ${step}: ${distance} m and ${verdict}, not ${expected.distance} m`;
      assert.ok(verdict === expected.verdict && Math.abs(distance - expected.distance) < 0.005, where);
      baked.dispose();

      const corner = new Vector3(1, 1, -1).applyMatrix4(camera.projectionMatrixInverse);
      const face = new Box3().setFromPoints([corner, new Vector3(-corner.x, -corner.y, corner.z)]);
      for (const point of corners) point.applyMatrix4(camera.matrixWorldInverse);
      for (let at = 0; verdict === 'clear' && at < corners.length; at += 3) {
        const triangle = new Triangle().setFromPointsAndIndices(corners, at, at + 1, at + 2);
        assert.ok(triangle.getArea() < 1e-9 || !face.intersectsTriangle(triangle), `the face is cut at ${where}`);
      }
      blocked += Number(blocker !== null);
      frames++;
    });
  });
  assert.ok(blocked > frames / 5, `only ${blocked} of ${frames} frames met anything`);
});

test('a camera that travels fast meets only triangles, and never the bounds of a far mesh', () => {
  // Each hoop's bounds lie across the road, and its triangles are well clear of it.
  const hoops = new Group();
  repeat(100, (index) => {
    const hoop = new BoxGeometry(30, 30, 2);
    hoops.add(new Mesh(hoop.setIndex([...hoop.index!.array.slice(0, 24)])).translateZ(7 * index + 20));
  });
  for (const speed of [3, 30, 100]) {
    const [camera, target] = [cameraOnBoom(), new Vector3()];
    const rig = new NearfaceCamera(camera, target, [hoops]);
    rig.settings.applyPreset('vehicle');
    repeat(400, () => {
      camera.position.z = (target.z += speed * DT) + 4;
      assertNear(rig.update(DT).distance, 4);
    });
  }
});

test('a query finds a mesh that no camera has been near', () => {
  const [world, ray, hit] = [new World<number>(), new Ray(), new Hit<number>()];
  // More than the module lists at once, in an order that puts the nearest last.
  repeat(700, (index) => {
    world.add(new Shape([-1, -1, 0, 1, -1, 0, 0, 1, 0]), new Matrix4().setPosition(0, 0, 9000 - index).elements, index);
  });
  ray.direction.z = 1;
  ray.length = 1e4;
  assert.ok(world.castRay(ray, hit));
  assert.equal(hit.collider, 699);
  assertNear(hit.distance, 8301);

  // Nor can one hide in a place that the world has already made ready.
  ray.length = 5;
  repeat(3, () => {
    assert.ok(!world.castRay(ray, hit));
    world.prepare();
  });
  world.add(new Shape([-1, -1, 2, 1, -1, 2, 0, 1, 2]), new Matrix4().elements, -1);
  assert.ok(world.castRay(ray, hit));
});

test("a world's instances move, go, and refuse what is wrong", () => {
  const [world, solver] = [new World<string>(), solverOnBoom<string>()];
  const at = (z: number): number[] => new Matrix4().makeTranslation(0, 0, z).elements;
  const shape = new Shape([-9, -9, 0, 9, -9, 0, 0, 9, 0]);
  const door = world.add(shape, at(2), 'door');
  world.add(shape, at(1), 'curtain', { seeThrough: true });
  assert.deepEqual([solver.update(world, DT).blocker, solver.placement.occluders[0].collider], ['door', 'curtain']);
  world.move(door, at(3));
  assert.throws(() => world.move(door, at(NaN)), /matrix\[14\] is NaN/);
  assert.throws(() => new World().move(door, at(1)), /not in this world/);
  assert.throws(() => new Shape(null as never), /positions must be an array/);
  assertNear(solver.solve(world).distance, eyeAtWall(3));
  world.remove(door);
  assertNear(solver.solve(world).distance, 4);
  world.dispose();
  assert.throws(() => solver.solve(world), /has been disposed/);
});
