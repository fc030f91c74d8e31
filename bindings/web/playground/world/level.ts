import type { Box3, Mesh, Object3D, Vector3 } from 'three';

import type { Mover } from './mover.js';

/** One leg of a guided tour: walk to x and z while the view turns to yaw and pitch, in degrees. */
export interface Stop {
  x: number;
  z: number;
  yaw: number;
  pitch: number;
  /** What the leg shows. It stays until another stop has one. */
  caption?: string;
  /** Turns the view to the enemy, and not to `yaw`. */
  lockOn?: boolean;
  /** Seconds to stand there. */
  rest?: number;
  /** Stand there until this holds. */
  until?: () => boolean;
}

export interface Level {
  /** All that is drawn. */
  root: Object3D;
  /** Each has a `boundsTree` and a `boundingBox`, and is neither turned nor scaled. */
  solid: Mesh[];
  seeThrough: Object3D[];
  /** Each holds a thin solid, and fades while that passes between the camera and the character. */
  thin?: Object3D[];
  /** Where the character's feet start. */
  start: Vector3;
  /** The character cannot pass its sides, and starts again after a fall below it. */
  bounds: Box3;
  /** Where the visitor may put the character. Without them, the level is surveyed when they are first needed. */
  places?: Vector3[];
  movers?: Mover[];
  /** What the view can lock on to. Its origin is at its feet. */
  enemy?: Object3D;
  /** The height of the water, which is below all dry ground. */
  waterHeight?: number;
  /** Without one, the character wanders. */
  tour?: Stop[];
  /** Puts the other figures where they are at this time. */
  animate?(seconds: number): void;
}
