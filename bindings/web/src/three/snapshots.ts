import type { BufferAttribute, Mesh, Object3D } from 'three';

const NUMBERS = 18;
// The first twelve numbers are a position, a quaternion and a scale, or else a matrix.
const CONTEXT = 12;
const HAS_MATRIX = 13;
const POSITIONS_VERSION = 14;
const INDEX_VERSION = 15;
const DRAW_START = 16;
const DRAW_COUNT = 17;

const REFERENCES = 5;
const OBJECT = 0;
const GEOMETRY = 1;
const POSITIONS = 2;
const POSITIONS_BUFFER = 3;
const INDEX = 4;

/**
 * All that decides where the object at each step of a walk blocks. Nearly all of an update's time in a large scene goes
 * on fetching memory to see that nothing has changed, so the snapshots lie side by side, in the order of the walk.
 */
export class Snapshots {
  #numbers = new Float64Array(0);
  readonly #references: (object | null)[] = [];

  /** `context` stands for all that the object takes from its ancestors. The step must have been dropped. */
  take(step: number, object: Object3D, context: number): void {
    if ('isInstancedMesh' in object || 'isBatchedMesh' in object || 'isLOD' in object) return;
    const geometry = 'isMesh' in object ? (object as Mesh).geometry : null;
    const positions = geometry?.attributes.position ?? null;
    if (geometry !== null && positions === null) return;

    const [numbers, references, at, first] = [this.#numbers, this.#references, NUMBERS * step, REFERENCES * step];
    if (object.matrixAutoUpdate) {
      object.position.toArray(numbers, at);
      object.quaternion.toArray(numbers, at + 3);
      object.scale.toArray(numbers, at + 7);
    } else {
      for (let index = 0; index < 12; index++) numbers[at + index] = object.matrix.elements[index + ((index / 3) | 0)];
    }
    numbers[at + CONTEXT] = context;
    numbers[at + HAS_MATRIX] = object.matrixAutoUpdate ? 0 : 1;
    references[first + OBJECT] = isPlain(object) ? object : null;
    references[first + GEOMETRY] = geometry;
    if (geometry === null || positions === null) return;
    const buffer = 'data' in positions ? positions.data : positions;
    references[first + POSITIONS] = positions;
    references[first + POSITIONS_BUFFER] = buffer;
    references[first + INDEX] = geometry.index;
    numbers[at + POSITIONS_VERSION] = buffer.version;
    numbers[at + INDEX_VERSION] = geometry.index?.version ?? 0;
    numbers[at + DRAW_START] = geometry.drawRange.start;
    numbers[at + DRAW_COUNT] = geometry.drawRange.count;
  }

  drop(step: number): void {
    const references = this.#references;
    while (references.length < REFERENCES * (step + 1)) references.push(null);
    for (let index = 0; index < REFERENCES; index++) references[REFERENCES * step + index] = null;
    if (this.#numbers.length > NUMBERS * step) return;
    const larger = new Float64Array(2 * NUMBERS * (step + 1));
    larger.set(this.#numbers);
    this.#numbers = larger;
  }

  /** Lets go of the objects past the end of a walk. */
  keep(steps: number): void {
    if (this.#references.length > REFERENCES * steps) this.#references.length = REFERENCES * steps;
  }

  /** How many of `parent`'s objects in a row, from `start` and `step`, are as they were. One with children ends it. */
  countMatches(
    objects: Object3D[],
    start: number,
    step: number,
    parent: Object3D | null,
    context: number,
    showsAll: boolean,
  ): number {
    const numbers = this.#numbers;
    const references = this.#references;
    const most = Math.min(objects.length - start, references.length / REFERENCES - step);
    let count = 0;
    let unchangedGeometry: object | null = null;
    // It is one loop with no calls, so that the processor can fetch several objects at once.
    for (let at = NUMBERS * step, first = REFERENCES * step; count < most; at += NUMBERS, first += REFERENCES) {
      const object = objects[start + count];
      if (object !== references[first + OBJECT] || object.parent !== parent || numbers[at + CONTEXT] !== context) break;
      if (!(showsAll || object.visible) || !isPlain(object)) break;
      if (numbers[at + HAS_MATRIX] === 0) {
        const { position: p, quaternion: q, scale: s } = object;
        if (!object.matrixAutoUpdate) break;
        if (p.x !== numbers[at] || p.y !== numbers[at + 1] || p.z !== numbers[at + 2]) break;
        if (q.x !== numbers[at + 3] || q.y !== numbers[at + 4] || q.z !== numbers[at + 5]) break;
        if (q.w !== numbers[at + 6]) break;
        if (s.x !== numbers[at + 7] || s.y !== numbers[at + 8] || s.z !== numbers[at + 9]) break;
      } else if (object.matrixAutoUpdate || !hasMatrix(object, numbers, at)) break;
      const geometry = references[first + GEOMETRY] as Mesh['geometry'] | null;
      if (geometry !== null && geometry !== (object as Mesh).geometry) break;
      if (geometry !== null && geometry !== unchangedGeometry) {
        const { index, drawRange } = geometry;
        if (index !== references[first + INDEX]) break;
        if (geometry.attributes.position !== references[first + POSITIONS]) break;
        if ((references[first + POSITIONS_BUFFER] as BufferAttribute).version !== numbers[at + POSITIONS_VERSION])
          break;
        if (index !== null && index.version !== numbers[at + INDEX_VERSION]) break;
        if (drawRange.start !== numbers[at + DRAW_START] || drawRange.count !== numbers[at + DRAW_COUNT]) break;
        unchangedGeometry = geometry;
      }
      count++;
      if (object.children.length > 0) break;
    }
    return count;
  }
}

function isPlain(object: Object3D): boolean {
  return object.matrixWorldAutoUpdate && !object.pivot;
}

function hasMatrix({ matrix: { elements } }: Object3D, numbers: Float64Array, at: number): boolean {
  for (let index = 0; index < 12; index++)
    if (elements[index + ((index / 3) | 0)] !== numbers[at + index]) return false;
  return true;
}
