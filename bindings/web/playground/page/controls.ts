import { MathUtils, Vector2, Vector3 } from 'three';

import type { Intent } from '../play/character.js';
import { byId } from './dom.js';

const RADIANS_PER_PIXEL = 0.006;
const UP = new Vector3(0, 1, 0);
const WAYS: Record<string, [right: number, back: number] | undefined> = {
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The keyboard, a drag on either view, and a stick for touch screens. */
export class Controls {
  readonly #keys = new Set<string>();
  readonly #stick = new Vector2();
  readonly #look = new Vector2();

  /** @param takeOver Called on any input. */
  constructor(takeOver: () => void) {
    addEventListener('keydown', (event) => {
      // Sliders need the arrows, and buttons the space bar.
      const isForFocus =
        !event.code.startsWith('Key') && (event.target as Element).matches('input, select, button, summary');
      if (isForFocus || event.ctrlKey || event.metaKey || !(WAYS[event.code] || event.code === 'Space')) return;
      event.preventDefault();
      this.#keys.add(event.code);
      takeOver();
    });
    addEventListener('keyup', (event) => this.#keys.delete(event.code));
    addEventListener('blur', () => this.#keys.clear());

    for (const view of [byId('arm'), byId('nearface')]) {
      onDrag(view, (_, step) => {
        this.#look.add(step);
        takeOver();
      });
    }
    const stick = byId('stick');
    onDrag(stick, (whole) => {
      this.#stick
        .copy(whole)
        .divideScalar(stick.clientWidth / 3)
        .clampLength(0, 1);
      stick.style.setProperty('--x', String(this.#stick.x));
      stick.style.setProperty('--y', String(this.#stick.y));
      takeOver();
    });
  }

  steer(intent: Intent): void {
    intent.yaw -= this.#look.x * RADIANS_PER_PIXEL;
    intent.pitch = MathUtils.clamp(intent.pitch + this.#look.y * RADIANS_PER_PIXEL, -1, 1.4);
    this.#look.set(0, 0);
    intent.move.set(this.#stick.x, 0, this.#stick.y);
    for (const key of this.#keys) {
      intent.move.x += WAYS[key]?.[0] ?? 0;
      intent.move.z += WAYS[key]?.[1] ?? 0;
    }
    // By the wanted view, not the drawn one: otherwise a slide of the camera would steer the player.
    intent.move.clampLength(0, 1).applyAxisAngle(UP, intent.yaw);
    intent.jump = this.#keys.has('Space');
  }
}

/** Reports the whole drag so far and its latest step, in pixels. Both are zero when it ends. */
function onDrag(element: HTMLElement, report: (whole: Vector2, step: Vector2) => void): void {
  const [start, last] = [new Vector2(), new Vector2()];
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    start.copy(last.set(event.clientX, event.clientY));
  };
  element.onpointermove = (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    const now = new Vector2(event.clientX, event.clientY);
    report(now.clone().sub(start), now.clone().sub(last));
    last.copy(now);
  };
  element.onlostpointercapture = () => {
    if (!last.equals(start)) report(new Vector2(), new Vector2());
  };
}
