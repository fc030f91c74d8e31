import * as abi from '../generated/abi.js';
import type { BoxCast } from '../geometry.js';
import { LISTED_COLLIDERS, NearfaceError, wasm } from '../module.js';
import { writeBox, writeCast, writeVector } from '../structs.js';
import { SEE_THROUGH, SOLID } from './instance-store.js';

type Callback = (...addresses: number[]) => number;

/** Calls the callbacks of one of the module's worlds. A hit is left at `wasm().hit`, and a list at `wasm().colliders`. */
export class Queries {
  readonly #user: number;
  readonly #castRay: Callback;
  readonly #castBox: Callback;
  readonly #overlapBox: Callback;
  readonly #overlapSeeThrough: Callback;

  constructor(world: number) {
    const module = wasm();
    const { exports, colliders: at } = module;
    module.check(exports.nf_world_layer_physics(world, BigInt(SOLID), BigInt(SEE_THROUGH), at, abi.SIZE_OF.nf_physics));
    const field = (name: keyof typeof abi.nf_physics): number => module.view.getUint32(at + abi.nf_physics[name], true);
    const table = exports.__indirect_function_table;
    this.#user = field('user');
    this.#castRay = table.get(field('cast_ray')) as Callback;
    this.#castBox = table.get(field('cast_box')) as Callback;
    this.#overlapBox = table.get(field('overlap_box')) as Callback;
    this.#overlapSeeThrough = table.get(field('overlap_see_through')) as Callback;
  }

  castRay(cast: BoxCast): boolean {
    const { view, query, hit } = wasm();
    writeVector(view, query + abi.nf_ray.origin, cast.shape.center);
    writeVector(view, query + abi.nf_ray.direction, cast.direction);
    view.setFloat64(query + abi.nf_ray.length, cast.length, true);
    return isHit(this.#castRay(this.#user, query, hit));
  }

  castBox(cast: BoxCast): boolean {
    const { view, query, hit } = wasm();
    writeCast(view, query, cast);
    return isHit(this.#castBox(this.#user, query, hit));
  }

  overlapBox({ shape }: BoxCast): boolean {
    const { view, query, hit } = wasm();
    writeBox(view, query, shape);
    return isHit(this.#overlapBox(this.#user, query, hit));
  }

  /** Returns how many it has listed. */
  overlapSeeThrough({ shape }: BoxCast): number {
    const { view, query, colliders, small } = wasm();
    writeBox(view, query, shape);
    const answer = this.#overlapSeeThrough(this.#user, query, colliders, LISTED_COLLIDERS, small);
    return isHit(answer) ? wasm().view.getUint32(small, true) : 0;
  }
}

function isHit(answer: number): boolean {
  if (answer === abi.NF_HIT || answer === abi.NF_MISS) return answer === abi.NF_HIT;
  throw new NearfaceError('the world cannot answer this query', abi.NF_ERROR_POSITION);
}
