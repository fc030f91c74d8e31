// Answers the module's queries from a Physics object, and keeps exceptions from unwinding through the module.

import * as abi from './generated/abi.js';
import { BoxCast, Ray, SphereCast } from './geometry.js';
import { COLLIDER_BYTES, NearfaceError, wasm } from './module.js';
import type { ColliderNames } from './names.js';
import { Hit } from './physics.js';
import type { Physics } from './physics.js';
import { readBox, readVector } from './structs.js';

const ray = new Ray();
const cast = new BoxCast();
const sphere = new SphereCast();
const hit = new Hit<unknown>();

// The call in progress.
let physics: Physics | null = null;
let names: ColliderNames<unknown> | null = null;
let hasThrown = false;
let thrown: unknown;
const list = { address: 0, capacity: 0, count: 0 };

function failed(exception: unknown): number {
  if (!hasThrown) thrown = exception;
  hasThrown = true;
  return abi.NF_QUERY_FAILED;
}

function writeCollider(address: number, collider: unknown): void {
  const { view } = wasm();
  view.setUint32(address, names!.numberOf(collider), true);
  view.setUint32(address + 4, 0, true);
}

function blankHit(): Hit<unknown> {
  hit.distance = NaN;
  hit.collider = null;
  return hit;
}

function answer(query: string, isHit: unknown, address: number): number {
  if (isHit === false) return abi.NF_MISS;
  // A forgotten `return` must not read as open space.
  if (isHit !== true) throw new TypeError(`physics.${query} must return true or false, and returned ${typeof isHit}`);
  wasm().view.setFloat64(address + abi.nf_hit.distance, hit.distance, true);
  writeCollider(address + abi.nf_hit.collider, hit.collider);
  return abi.NF_HIT;
}

function castRay(_user: number, at: number, out: number): number {
  try {
    const { view } = wasm();
    readVector(view, at + abi.nf_ray.origin, ray.origin);
    readVector(view, at + abi.nf_ray.direction, ray.direction);
    ray.length = view.getFloat64(at + abi.nf_ray.length, true);
    return answer('castRay', physics!.castRay!(ray, blankHit()), out);
  } catch (exception) {
    return failed(exception);
  }
}

function castBox(_user: number, at: number, out: number): number {
  try {
    const { view } = wasm();
    readBox(view, at + abi.nf_box_cast.shape, cast.shape);
    readVector(view, at + abi.nf_box_cast.direction, cast.direction);
    cast.length = view.getFloat64(at + abi.nf_box_cast.length, true);
    return answer('castBox', physics!.castBox!(cast, blankHit()), out);
  } catch (exception) {
    return failed(exception);
  }
}

function castSphere(_user: number, at: number, out: number): number {
  try {
    const { view } = wasm();
    readVector(view, at + abi.nf_sphere_cast.center, sphere.center);
    readVector(view, at + abi.nf_sphere_cast.direction, sphere.direction);
    sphere.radius = view.getFloat64(at + abi.nf_sphere_cast.radius, true);
    sphere.length = view.getFloat64(at + abi.nf_sphere_cast.length, true);
    return answer('castSphere', physics!.castSphere!(sphere, blankHit()), out);
  } catch (exception) {
    return failed(exception);
  }
}

function overlapBox(_user: number, at: number, out: number): number {
  try {
    readBox(wasm().view, at, cast.shape);
    return answer('overlapBox', physics!.overlapBox!(cast.shape, blankHit()), out);
  } catch (exception) {
    return failed(exception);
  }
}

function addToList(collider: unknown): boolean {
  if (list.count < list.capacity) writeCollider(list.address + COLLIDER_BYTES * list.count++, collider);
  return list.count < list.capacity;
}

function overlapSeeThrough(_user: number, at: number, colliders: number, capacity: number, count: number): number {
  try {
    readBox(wasm().view, at, cast.shape);
    list.address = colliders;
    list.capacity = capacity;
    list.count = 0;
    physics!.overlapSeeThrough!(cast.shape, addToList);
    wasm().view.setUint32(count, list.count, true);
    return list.count > 0 ? abi.NF_HIT : abi.NF_MISS;
  } catch (exception) {
    return failed(exception);
  }
}

let pointers: Record<'castRay' | 'castBox' | 'castSphere' | 'overlapBox' | 'overlapSeeThrough', number> | undefined;

/** Fills in the module's nf_physics. Follow it with `endQueries`, whatever happens. */
export function beginQueries<Collider>(scene: Physics<Collider>, sceneNames: ColliderNames<Collider>): void {
  if (physics !== null) throw new NearfaceError('a physics query cannot update a camera', abi.NF_ERROR_BUSY);
  if (typeof scene !== 'object' || scene === null) throw new TypeError('physics must be an object with query methods');
  scene.prepare?.();

  const module = wasm();
  pointers ??= {
    castRay: module.functionPointer(castRay),
    castBox: module.functionPointer(castBox),
    castSphere: module.functionPointer(castSphere),
    overlapBox: module.functionPointer(overlapBox),
    overlapSeeThrough: module.functionPointer(overlapSeeThrough),
  };
  const flags =
    (scene.exactCast ? abi.NF_PHYSICS_EXACT_CAST : 0) |
    (scene.exactOverlap ? abi.NF_PHYSICS_EXACT_OVERLAP : 0) |
    (scene.fineCast ? abi.NF_PHYSICS_FINE_CAST : 0);
  const seesThrough = scene.overlapSeeThrough !== undefined && scene.hasSeeThrough !== false;
  const { view, physics: at } = module;
  view.setUint32(at + abi.nf_physics.flags, flags, true);
  view.setUint32(at + abi.nf_physics.cast_ray, scene.castRay ? pointers.castRay : 0, true);
  view.setUint32(at + abi.nf_physics.cast_box, scene.castBox ? pointers.castBox : 0, true);
  view.setUint32(at + abi.nf_physics.cast_sphere, scene.castSphere ? pointers.castSphere : 0, true);
  view.setUint32(at + abi.nf_physics.overlap_box, scene.overlapBox ? pointers.overlapBox : 0, true);
  view.setUint32(at + abi.nf_physics.overlap_see_through, seesThrough ? pointers.overlapSeeThrough : 0, true);
  physics = scene;
  names = sceneNames;
  hasThrown = false;
}

export function endQueries(): void {
  physics = names = hit.collider = null;
}

/** Throws the first exception that a query has thrown since `beginQueries`. */
export function rethrow(): void {
  if (!hasThrown) return;
  const exception = thrown;
  hasThrown = false;
  thrown = undefined;
  throw exception;
}
