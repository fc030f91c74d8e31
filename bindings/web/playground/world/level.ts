import type { Mesh, Object3D, Vector3 } from 'three';

/** One leg of a guided tour: walk to x and z while the view turns to yaw and pitch, in degrees. */
export interface Stop {
  x: number;
  z: number;
  yaw: number;
  pitch: number;
  /** What the leg shows. It stays until another stop has one. */
  caption?: string;
  /** Seconds to stand there. */
  rest?: number;
  /** Stand there until this holds. */
  until?: () => boolean;
}

export interface Level {
  /** All that is drawn. */
  root: Object3D;
  /** Each has a `boundsTree`. */
  solid: Mesh[];
  seeThrough: Object3D[];
  /** Where the character's feet start. */
  start: Vector3;
  /** A character who falls below this height starts again. */
  bottom: number;
  /** Without one, the character wanders. */
  tour?: Stop[];
  /** Puts the moving things where they are at this time. */
  animate?(seconds: number): void;
}
