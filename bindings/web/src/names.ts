/** More than one update can meet, so that no collider loses its number while the camera still speaks of it. */
const CAPACITY = 256;

/**
 * Gives colliders the numbers that the C interface wants, and turns the numbers back into colliders. It keeps only the
 * latest that one camera has met, so that a collider removed from the game is not held for ever.
 */
export class ColliderNames<Collider> {
  readonly #colliders = Array<Collider | null>(CAPACITY).fill(null);
  readonly #lastUsed = new Float64Array(CAPACITY);
  #clock = 0;

  /** 0 stands for no collider. */
  numberOf(collider: Collider | null | undefined): number {
    if (collider === null || collider === undefined) return 0;
    let slot = this.#colliders.indexOf(collider);
    if (slot < 0) {
      slot = 0;
      for (let other = 1; other < CAPACITY; other++) {
        if (this.#lastUsed[other] < this.#lastUsed[slot]) slot = other;
      }
      this.#colliders[slot] = collider;
    }
    this.#lastUsed[slot] = ++this.#clock;
    return slot + 1;
  }

  colliderOf(number: number): Collider | null {
    if (number === 0) return null;
    this.#lastUsed[number - 1] = ++this.#clock;
    return this.#colliders[number - 1];
  }

  clear(): void {
    this.#colliders.fill(null);
  }
}
