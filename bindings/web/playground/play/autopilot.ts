import { MathUtils } from 'three';

import type { Stop } from '../world/level.js';
import { turnToward } from './character.js';
import type { Character, Intent } from './character.js';

/** How briskly the view turns: the natural frequency of a critically damped spring, in radians a second. */
const TURN_BRISKNESS = 3.5;
const ARRIVAL_METRES = 0.35;

/** Plays by itself: it follows a level's tour, or wanders where there is none. */
export class Autopilot {
  caption = '';

  readonly #character: Character;
  readonly #tour: Stop[] | undefined;
  #stop: Stop;
  #stopsMade = 0;
  #secondsOnLeg = 0;
  #secondsRested = 0;
  readonly #turnRate = { yaw: 0, pitch: 0 };

  constructor(character: Character, tour: Stop[] | undefined) {
    this.#character = character;
    this.#tour = tour;
    this.#stop = this.#nextStop();
  }

  get stop(): Stop {
    return this.#stop;
  }

  steer(intent: Intent, dt: number): void {
    const stop = this.#stop;
    const { feet } = this.#character;
    const distance = intent.move.set(stop.x - feet.x, 0, stop.z - feet.z).length();
    intent.move.divideScalar(Math.max(distance, ARRIVAL_METRES));
    intent.jump = false;
    this.#secondsOnLeg += dt;
    if (distance < ARRIVAL_METRES) {
      intent.move.multiplyScalar(0.3);
      this.#secondsRested += dt;
    }
    const hasArrived = this.#secondsRested > (stop.rest ?? 0) && (stop.until?.() ?? true);
    if (hasArrived || (!this.#tour && this.#secondsOnLeg > 3)) this.#stop = this.#nextStop();

    for (const angle of ['yaw', 'pitch'] as const) {
      const error = turnToward(intent[angle], MathUtils.degToRad(stop[angle]));
      this.#turnRate[angle] += TURN_BRISKNESS * (TURN_BRISKNESS * error - 2 * this.#turnRate[angle]) * dt;
      intent[angle] += this.#turnRate[angle] * dt;
    }
  }

  #nextStop(): Stop {
    const stop = this.#tour ? this.#tour[this.#stopsMade % this.#tour.length] : this.#openWay();
    this.#stopsMade++;
    this.#secondsOnLeg = this.#secondsRested = 0;
    this.caption = stop.caption ?? this.caption;
    return stop;
  }

  /** The best of a few random ways: one with room, and not straight back. */
  #openWay(): Stop {
    const { feet, figure } = this.#character;
    const ways = Array.from({ length: 10 }, () => {
      const heading = MathUtils.seededRandom() * 2 * Math.PI;
      const room = Math.min(this.#character.room(Math.sin(heading), 0, Math.cos(heading), 8), 8);
      return { heading, room, score: room + 2 * Math.cos(heading - figure.rotation.y) };
    });
    const { heading, room } = ways.reduce((best, way) => (way.score > best.score ? way : best));
    return {
      x: feet.x + room * Math.sin(heading),
      z: feet.z + room * Math.cos(heading),
      yaw: MathUtils.radToDeg(heading) + 140 + 80 * MathUtils.seededRandom(),
      pitch: 5 + 20 * MathUtils.seededRandom(),
    };
  }
}
