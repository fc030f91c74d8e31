import { MathUtils, Ray, Vector3 } from 'three';
import type { Mesh } from 'three';

import type { Stop } from '../world/level.js';
import { turnToward } from './character.js';
import type { Character, Intent } from './character.js';
import { crossings } from './solids.js';

/** How briskly the view turns: the natural frequency of a critically damped spring, in radians a second. */
const TURN_BRISKNESS = 3.5;
const ARRIVAL_METRES = 0.35;
/** A wanderer looks for room at this height above its feet, which clears a step. */
const LOOKOUT_HEIGHT = 0.8;
/** How far ahead it looks, and how far down for a floor, in metres. */
const [LOOKOUT_REACH, DEEPEST_DROP] = [8, 4];
const DOWN = new Vector3(0, -1, 0);

/** How far a wanderer can go along a level ray, short of a wall or the edge of a pit. */
function roomAlong(solid: Mesh[], ray: Ray): number {
  const room = (crossings(solid, ray, LOOKOUT_REACH).at(0)?.distance ?? LOOKOUT_REACH) - 0.5;
  for (let metres = 1; metres < room + 0.5; metres++) {
    const hasFloor = crossings(solid, new Ray(ray.at(metres, new Vector3()), DOWN), DEEPEST_DROP).length > 0;
    if (!hasFloor) return metres - 1.5;
  }
  return room;
}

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
    intent.lockOn = stop.lockOn ?? false;
    this.#secondsOnLeg += dt;
    if (distance < ARRIVAL_METRES) {
      intent.move.multiplyScalar(0.3);
      this.#secondsRested += dt;
    }
    const hasArrived = this.#secondsRested > (stop.rest ?? 0) && (stop.until?.() ?? true);
    if (hasArrived || (!this.#tour && this.#secondsOnLeg > 3)) this.#stop = this.#nextStop();

    for (const angle of intent.lockOn ? (['pitch'] as const) : (['yaw', 'pitch'] as const)) {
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
    const { feet, figure, body } = this.#character;
    const eyes = feet.clone().setY(feet.y + LOOKOUT_HEIGHT);
    const ways = Array.from({ length: 10 }, () => {
      const heading = MathUtils.seededRandom() * 2 * Math.PI;
      const ray = new Ray(eyes, new Vector3(Math.sin(heading), 0, Math.cos(heading)));
      const room = roomAlong(body.solid, ray);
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
