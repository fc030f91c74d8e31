import * as abi from '../generated/abi.js';
import { Box } from '../geometry.js';
import type { BoxCast } from '../geometry.js';
import { wasm } from '../module.js';
import type { Hit, Physics } from '../physics.js';
import { readBox, writeCast } from '../structs.js';

type Overlapper<Collider> = Required<Pick<Physics<Collider>, 'overlapBox'>>;

const box = new Box();
let pointer: number | undefined;

// The call in progress.
let physics: Overlapper<unknown> | null = null;
let latest: Hit<unknown> | null = null;
let thrown: { exception: unknown } | null = null;

function overlapBox(_user: number, at: number, out: number): number {
  try {
    readBox(wasm().view, at, box);
    if (!physics!.overlapBox(box, latest!)) return abi.NF_MISS;
    wasm().view.setFloat64(out + abi.nf_hit.distance, 0, true);
    return abi.NF_HIT;
  } catch (exception) {
    thrown = { exception };
    return abi.NF_QUERY_FAILED;
  }
}

/**
 * Rapier's casts stop up to 12 cm short of a floor that is a kilometre wide, by an amount that flickers. Its overlaps are
 * right there, so the module uses them to move `hit` on to the contact. Returns false if there turns out to be none.
 */
export function closeGap<Collider>(cast: BoxCast, hit: Hit<Collider>, overlapper: Overlapper<Collider>): boolean {
  const module = wasm();
  pointer ??= module.functionPointer(overlapBox);
  module.view.setUint32(module.overlapper + abi.nf_physics.overlap_box, pointer, true);
  module.view.setFloat64(module.hit + abi.nf_hit.distance, hit.distance, true);
  writeCast(module.view, module.query, cast);
  const { collider } = hit;
  physics = overlapper;
  latest = hit;
  const answer = module.exports.nf_close_gap(module.query, module.overlapper, module.hit);
  const failure = thrown;
  physics = latest = thrown = null;
  if (failure) throw failure.exception;
  if (answer === abi.NF_HIT) hit.distance = module.view.getFloat64(module.hit + abi.nf_hit.distance, true);
  hit.collider ??= collider;
  return answer !== abi.NF_MISS;
}
