import type { Preset, Settings } from 'nearface';
import { MeshPhysics, NearfaceCamera } from 'nearface/three';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

import type { Level } from '../world/level.js';
import { Autopilot } from './autopilot.js';
import { Character, Intent } from './character.js';
import { CameraRecord } from './record.js';
import { pullIn } from './spring-arm.js';

const HEAD = new Vector3(0, 1.5, 0);
const right = new Vector3();

/** What both cameras are asked for. Lengths are in metres, and the field of view is vertical, in degrees. */
export class Rig {
  distance = 4;
  shoulder = 0;
  near = 0.3;
  fov = 55;
  aspect = 4 / 3;
}

/** A preset leaves the boom to the game. These are what games of each kind would ask for. */
export const PRESET_RIGS: Record<Preset, Partial<Rig>> = {
  classic: { distance: 4, shoulder: 0 },
  adventure: { distance: 4, shoulder: 0 },
  shooter: { distance: 3, shoulder: 0.6 },
  vehicle: { distance: 7, shoulder: 0 },
};

/** One character in one level, followed by two cameras. It draws nothing. */
export class Game {
  readonly intent = new Intent();
  readonly target = new Vector3();
  readonly character: Character;
  readonly armCamera = new PerspectiveCamera();
  readonly nearface: NearfaceCamera;
  readonly records = { arm: new CameraRecord(), nearface: new CameraRecord() };
  /** Null while the player has the controls. */
  autopilot: Autopilot | null = null;
  seconds = 0;

  readonly #camera = new PerspectiveCamera();
  #lastRig = '';

  constructor(
    readonly level: Level,
    readonly rig: Rig,
    settings: Settings,
  ) {
    level.animate?.(0);
    this.character = new Character(level.solid);
    const physics = new MeshPhysics(level.solid, { seeThrough: level.seeThrough });
    this.nearface = new NearfaceCamera(this.#camera, this.target, physics, settings);
    this.#toStart();
    this.playByItself();
  }

  /** A tour only makes sense from its start. */
  playByItself(): void {
    if (this.level.tour) this.#toStart();
    this.autopilot = new Autopilot(this.character, this.level.tour);
    this.intent.yaw = MathUtils.degToRad(this.autopilot.stop.yaw);
    this.intent.pitch = MathUtils.degToRad(this.autopilot.stop.pitch);
    this.#cut();
  }

  step(dt: number): void {
    const { level, character, intent, target, rig, armCamera } = this;
    this.seconds += dt;
    level.animate?.(this.seconds);
    this.autopilot?.steer(intent, dt);
    character.step(intent, dt);
    if (character.feet.y < level.bottom) this.#toStart();
    target.addVectors(character.figure.position, HEAD);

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

  #toStart(): void {
    this.character.placeAt(this.level.start);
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
