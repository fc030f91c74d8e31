import type { Settings } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import { MathUtils, PerspectiveCamera, Plane, Vector3 } from 'three';

import type { Level } from '../world/level.js';
import { makeMarker } from '../world/figure.js';
import { Autopilot } from './autopilot.js';
import { Character, Intent, turnToward } from './character.js';
import { survey } from './places.js';
import { CameraRecord } from './record.js';
import type { Rig } from './rig.js';
import { pullIn } from './spring-arm.js';

const HEAD = new Vector3(0, 1.5, 0);
/** From a figure's feet to its middle, and the radius of what must stay in the picture round that. */
const [MIDDLE, ENEMY_RADIUS] = [new Vector3(0, 1, 0), 0.6];
/** How briskly a locked view turns to the enemy, per second. */
const LOCK_ON_RATE = 4;
/** A locked view stands this many radians to one side, so that the character does not hide the enemy. */
const LOCK_ON_ASIDE = 0.25;
/** A character who falls this far below the level starts again. */
const LONGEST_FALL = 5;
const right = new Vector3();

/** One character in one level, followed by two cameras. It draws nothing. */
export class Game {
  readonly intent = new Intent();
  readonly target = new Vector3();
  readonly character: Character;
  /** Shows what the view is locked on to. */
  readonly marker = makeMarker();
  readonly armCamera = new PerspectiveCamera();
  readonly nearface: NearfaceCamera;
  readonly records = { arm: new CameraRecord(), nearface: new CameraRecord() };
  /** Null while the player has the controls. */
  autopilot: Autopilot | null = null;
  seconds = 0;

  readonly #camera = new PerspectiveCamera();
  readonly #physics: MeshPhysics;
  #lastRig = '';
  #start: Vector3;

  constructor(
    readonly level: Level,
    readonly rig: Rig,
    settings: Settings,
  ) {
    level.animate?.(0);
    this.character = new Character(level);
    this.#physics = new MeshPhysics(level.solid, { seeThrough: level.seeThrough });
    this.nearface = new NearfaceCamera(this.#camera, this.target, this.#physics, settings);
    this.nearface.focusOffset.copy(MIDDLE);
    this.nearface.focusRadius = ENEMY_RADIUS;
    if (level.waterHeight !== undefined) this.nearface.surface = new Plane(new Vector3(0, 1, 0), -level.waterHeight);
    this.#start = level.start;
    this.#toStart();
    this.playByItself();
  }

  /** A tour only makes sense from its start. */
  playByItself(): void {
    if (this.level.tour) {
      this.#start = this.level.start;
      this.#toStart();
    }
    this.autopilot = new Autopilot(this.character, this.level.tour);
    this.intent.yaw = MathUtils.degToRad(this.autopilot.stop.yaw);
    this.intent.pitch = MathUtils.degToRad(this.autopilot.stop.pitch);
    this.#cut();
  }

  takeOver(): void {
    if (this.autopilot) this.intent.lockOn = false;
    this.autopilot = null;
  }

  get places(): Vector3[] {
    return (this.level.places ??= survey(this.character.body).places);
  }

  /** Puts the character at the place that is nearest on the map. Where floors are stacked, each call takes the next. */
  goNear(x: number, z: number): void {
    const { body } = this.character;
    const gap = (place: Vector3): number => Math.hypot(place.x - x, place.z - z);
    const nearest = [...this.places].sort((a, b) => gap(a) - gap(b)).find((place) => body.canBeAt(place));
    if (!nearest) return;
    const floors = this.places.filter((place) => place.x === nearest.x && place.z === nearest.z && body.canBeAt(place));
    this.#start = floors[(floors.indexOf(this.#start) + 1) % floors.length];
    this.#toStart();
    this.takeOver();
  }

  step(dt: number): void {
    const { level, character, intent, target, rig, armCamera } = this;
    this.seconds += dt;
    level.animate?.(this.seconds);
    for (const mover of level.movers ?? []) mover.step(dt, (rise) => character.giveWay(rise));
    this.autopilot?.steer(intent, dt);
    character.step(intent, dt);
    if (character.feet.y < level.bounds.min.y - LONGEST_FALL) this.#toStart();
    target.addVectors(character.figure.position, HEAD);
    this.#lockOn(dt);

    this.#aim(this.#camera);
    this.nearface.shoulder = rig.shoulder;
    this.nearface.update(dt);

    this.#aim(armCamera);
    armCamera.position.addScaledVector(right.set(1, 0, 0).applyQuaternion(armCamera.quaternion), rig.shoulder);
    pullIn(armCamera, target, level.solid);

    // A move that the player asked for is no jump.
    const thisRig = `${rig.distance} ${rig.shoulder}`;
    this.records.arm.add(armCamera, target, level.solid, this.seconds, thisRig === this.#lastRig);
    this.records.nearface.add(this.#camera, target, level.solid, this.seconds, thisRig === this.#lastRig);
    this.#lastRig = thisRig;
  }

  dispose(): void {
    this.nearface.dispose();
    this.#physics.dispose();
  }

  #lockOn(dt: number): void {
    const { intent, target } = this;
    const enemy = intent.lockOn ? (this.level.enemy?.position ?? null) : null;
    this.nearface.focus = enemy;
    this.marker.visible = enemy !== null;
    if (!enemy) return;
    this.marker.position.copy(enemy);
    const behind = Math.atan2(target.x - enemy.x, target.z - enemy.z) + LOCK_ON_ASIDE;
    intent.yaw += turnToward(intent.yaw, behind) * (1 - Math.exp(-LOCK_ON_RATE * dt));
  }

  #toStart(): void {
    this.character.placeAt(this.#start);
    this.#cut();
  }

  #cut(): void {
    this.nearface.reset();
    this.#lastRig = '';
  }

  #aim(camera: PerspectiveCamera): void {
    const { rig, intent, target } = this;
    camera.position.setFromSphericalCoords(rig.distance, Math.PI / 2 - intent.pitch, intent.yaw).add(target);
    camera.lookAt(target);
    Object.assign(camera, { near: rig.near, fov: rig.fov, aspect: rig.aspect, far: 900 }).updateProjectionMatrix();
  }
}
