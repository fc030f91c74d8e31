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

/** The keyboard, a drag on either view, and a stick and buttons for touch screens. */
export class Controls {
  readonly #keys = new Set<string>();
  readonly #stick = new Vector2();
  readonly #look = new Vector2();
  /** Presses since the last frame. A tap can be over before a frame sees it. */
  readonly #pressed = { jump: false, lock: false };
  readonly #takeOver: () => void;
  /** Space and the arrows work a control only for someone who has come to it with Tab. */
  #isTabbing = false;

  /** @param takeOver Called on any input. */
  constructor(takeOver: () => void) {
    this.#takeOver = takeOver;
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('keyup', (event) => this.#keys.delete(event.code));
    addEventListener('blur', () => this.#keys.clear());
    addEventListener('pointerdown', () => (this.#isTabbing = false));
    byId('jump').onpointerdown = () => this.#press('jump');
    // A finger makes no click while another is on the stick.
    byId('lock').onpointerdown = () => this.#press('lock');

    onDrag([byId('arm'), byId('nearface')], (_, step) => {
      this.#look.add(step);
      takeOver();
    });
    const stick = byId('stick');
    onDrag([stick], (whole) => {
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
    intent.jump = this.#pressed.jump || this.#keys.has('Space');
    if (this.#pressed.lock) intent.lockOn = !intent.lockOn;
    this.#pressed.jump = this.#pressed.lock = false;
  }

  #onKey(event: KeyboardEvent): void {
    const { code } = event;
    if (code === 'Tab') this.#isTabbing = true;
    const isForGame = WAYS[code] || code === 'Space' || code === 'KeyF';
    if (!isForGame || event.ctrlKey || event.metaKey || (this.#isTabbing && !code.startsWith('Key'))) return;
    event.preventDefault();
    this.#isTabbing = false;
    // A button with the focus could still take the release of Space for a click.
    (document.activeElement as HTMLElement | null)?.blur();
    this.#keys.add(code);
    if (code === 'Space') this.#press('jump');
    else if (code === 'KeyF' && !event.repeat) this.#press('lock');
    else this.#takeOver();
  }

  #press(button: 'jump' | 'lock'): void {
    this.#takeOver();
    this.#pressed[button] = true;
  }
}

/**
 * Reports the whole drag so far and its latest step, in pixels. Both are zero when it ends. The first finger on any of
 * the elements has the drag until it lifts.
 */
function onDrag(elements: HTMLElement[], report: (whole: Vector2, step: Vector2) => void): void {
  const [start, last] = [new Vector2(), new Vector2()];
  let owner: number | null = null;
  for (const element of elements) {
    element.onpointerdown = (event) => {
      if (owner !== null) return;
      element.setPointerCapture((owner = event.pointerId));
      start.copy(last.set(event.clientX, event.clientY));
    };
    element.onpointermove = (event) => {
      if (event.pointerId !== owner) return;
      const now = new Vector2(event.clientX, event.clientY);
      report(now.clone().sub(start), now.clone().sub(last));
      last.copy(now);
    };
    element.onlostpointercapture = (event) => {
      if (event.pointerId !== owner) return;
      owner = null;
      if (!last.equals(start)) report(new Vector2(), new Vector2());
    };
  }
}
