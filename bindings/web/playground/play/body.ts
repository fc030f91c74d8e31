import { Box3, Vector3 } from 'three';
import type { Mesh } from 'three';

import { isInside, touchesUpright } from './solids.js';

export const BODY_HEIGHT = 1.75;
const SHAPE = new Box3(new Vector3(-0.28, 0, -0.28), new Vector3(0.28, BODY_HEIGHT, 0.28));
/** No single move is longer. It is under half of the body's width, so no wall can lie between two places that fit. */
const LONGEST_STRIDE = 0.25;
/** How closely a contact is located, in metres. */
const PRECISION = 0.001;

const [box, place] = [new Box3(), new Vector3()];

/** The character's collider. It only ever moves to a place where it fits, so it cannot get into a solid. */
export class Body {
  readonly feet = new Vector3();

  /** @param bounds Its four sides are a fence of any height. */
  constructor(
    readonly solid: Mesh[],
    readonly bounds: Box3,
  ) {}

  /** For a place that was not reached by walking, and so may be wholly inside a solid. */
  canBeAt(feet: Vector3): boolean {
    return this.fits(feet) && !isInside(this.solid, feet.clone().setY(feet.y + BODY_HEIGHT / 2));
  }

  fits(feet: Vector3): boolean {
    const { min, max } = this.bounds;
    box.copy(SHAPE).translate(feet);
    const isFenced = box.min.x >= min.x && box.max.x <= max.x && box.min.z >= min.z && box.max.z <= max.z;
    return isFenced && !touchesUpright(this.solid, box);
  }

  /** How far the body can go along a unit vector, up to `length`. */
  room(way: Vector3, length: number): number {
    let [free, stride] = [0, Math.min(length, LONGEST_STRIDE)];
    while (free < length) {
      const next = Math.min(free + stride, length);
      if (this.fits(place.copy(this.feet).addScaledVector(way, next))) free = next;
      else if ((stride /= 2) < PRECISION) break;
    }
    return free;
  }

  /** Goes as far as there is room, and returns how far that was. */
  advance(way: Vector3, length: number): number {
    const room = this.room(way, length);
    this.feet.addScaledVector(way, room);
    return room;
  }

  /** Takes a shift that is shorter than a stride, if the body fits there. */
  tryShift(shift: Vector3): boolean {
    const fits = shift.length() <= LONGEST_STRIDE && this.fits(place.addVectors(this.feet, shift));
    if (fits) this.feet.copy(place);
    return fits;
  }
}
