import { Group, Mesh } from 'three';

import { insideMaterial } from './materials.js';

/** A solid that goes up and down on a clock of its own, so that it can wait for a character who is in its way. */
export class Mover extends Group {
  readonly #periodSeconds: number;
  readonly #heightAt: (phase: number) => number;
  #seconds = 0;

  constructor(
    readonly mesh: Mesh,
    periodSeconds: number,
    heightAt: (phase: number) => number,
  ) {
    super();
    this.#periodSeconds = periodSeconds;
    this.#heightAt = heightAt;
    this.add(mesh, new Mesh(mesh.geometry, insideMaterial));
    this.#moveTo(0);
  }

  /** From 0 to 1, through one round. */
  get phase(): number {
    return (this.#seconds / this.#periodSeconds) % 1;
  }

  /** @param mayStay Asked once the solid has risen by `rise`. If it says no, the solid goes back. */
  step(dt: number, mayStay: (rise: number) => boolean): void {
    const [seconds, height] = [this.#seconds, this.position.y];
    this.#moveTo(seconds + dt);
    if (this.position.y !== height && !mayStay(this.position.y - height)) this.#moveTo(seconds);
  }

  #moveTo(seconds: number): void {
    this.#seconds = seconds;
    this.position.y = this.#heightAt(this.phase);
    this.updateMatrixWorld();
  }
}
