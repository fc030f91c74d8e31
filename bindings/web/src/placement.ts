import * as abi from './generated/abi.js';
import { Vector } from './geometry.js';
import type { ColliderNames } from './names.js';
import { readVector } from './structs.js';

/**
 * What a placement promises. 'clear': the near face touches nothing, and got there from the target without passing
 * through anything. 'approximate': rays found the place, and may have missed something. 'noClearPlace': see the notes.
 */
export type Verdict = 'clear' | 'approximate' | 'noClearPlace';

/** A collider that hides the character or cuts the near face. */
export class Occluder<Collider> {
  collider: Collider | null = null;
  /** Eases from 0 to 1 while the collider is in the way. It stays listed until this is back at 0. */
  fade = 0;
}

/** Where the camera goes. Each camera has one, which every update overwrites. */
export class Placement<Collider = unknown> {
  verdict: Verdict = 'noClearPlace';
  /** Where to put the eye. */
  readonly eye = new Vector();
  /** The orientation to draw with. It is the request's unless `notes` has `Note.turned`. */
  readonly forward = new Vector();
  readonly up = new Vector();
  /** Where a crosshair's ray starts: on the view's axis, level with the character. Its direction is `forward`. */
  readonly aimOrigin = new Vector();
  /** The near distance to draw with, at most the request's. The promise holds only if it is used. */
  near = 0;
  /** The eye's distance along the boom. */
  distance = 0;
  /** The shoulder offset that was used. */
  readonly shoulder = new Vector();
  /** True while the other shoulder is in use. */
  swapped = false;
  /** How much to fade the character, from 0 to 1. */
  fade = 0;
  /** What limits the boom, or else the shoulder. */
  blocker: Collider | null = null;
  /** The thin solid collider that is passing between the camera and the target. */
  occluder: Collider | null = null;
  /** The last such collider, with an eased fade. It is named until that is back at 0. */
  readonly passing = new Occluder<Collider>();
  /** The see-through colliders to fade. Only the first `occluderCount` are in use. */
  readonly occluders: readonly Occluder<Collider>[] = Array.from(
    { length: abi.NF_MAX_OCCLUDERS },
    () => new Occluder<Collider>(),
  );
  occluderCount = 0;
  /** `Note` flags: what was met, and what was adapted. */
  notes = 0;
  /** How many queries were made. */
  queries = 0;
}

/** @internal */
export function readPlacement<Collider>(
  view: DataView,
  at: number,
  names: ColliderNames<Collider>,
  placement: Placement<Collider>,
): void {
  const verdict = view.getUint32(at + abi.nf_result.verdict, true);
  placement.verdict =
    verdict === abi.NF_CLEAR ? 'clear' : verdict === abi.NF_APPROXIMATE ? 'approximate' : 'noClearPlace';
  readVector(view, at + abi.nf_result.eye, placement.eye);
  readVector(view, at + abi.nf_result.forward, placement.forward);
  readVector(view, at + abi.nf_result.up, placement.up);
  readVector(view, at + abi.nf_result.shoulder, placement.shoulder);
  readVector(view, at + abi.nf_result.aim_origin, placement.aimOrigin);
  placement.near = view.getFloat64(at + abi.nf_result.near_distance, true);
  placement.distance = view.getFloat64(at + abi.nf_result.distance, true);
  placement.fade = view.getFloat64(at + abi.nf_result.fade, true);
  placement.swapped = view.getUint32(at + abi.nf_result.swapped, true) === 1;
  placement.notes = view.getUint32(at + abi.nf_result.notes, true);
  placement.queries = view.getUint32(at + abi.nf_result.queries, true);
  placement.blocker = names.colliderOf(view.getUint32(at + abi.nf_result.blocker, true));
  placement.occluder = names.colliderOf(view.getUint32(at + abi.nf_result.occluder, true));
  readOccluder(view, at + abi.nf_result.passing, names, placement.passing);

  // Those past the count are zero.
  const count = view.getUint32(at + abi.nf_result.occluder_count, true);
  for (let index = Math.max(count, placement.occluderCount) - 1; index >= 0; index--) {
    const entry = at + abi.nf_result.occluders + index * abi.SIZE_OF.nf_occluder;
    readOccluder(view, entry, names, placement.occluders[index]);
  }
  placement.occluderCount = count;
}

function readOccluder<Collider>(
  view: DataView,
  at: number,
  names: ColliderNames<Collider>,
  occluder: Occluder<Collider>,
): void {
  occluder.collider = names.colliderOf(view.getUint32(at + abi.nf_occluder.collider, true));
  occluder.fade = view.getFloat64(at + abi.nf_occluder.fade, true);
}
