import { Box3, MathUtils, Vector3 } from 'three';
import type { Mesh, PerspectiveCamera } from 'three';

import { isInside, touches } from './solids.js';

export const PLOT_SECONDS = 10;
/** A change of distance faster than this reads as a jump. It is 0.5 m in a frame at 60 Hz. */
const JUMP_SPEED = 30;

const [face, middle, eye] = [new Box3(), new Vector3(), new Vector3()];

/** Whether the near plane that three.js would draw with is partly or wholly in a solid. */
export function isCut(camera: PerspectiveCamera, solid: Mesh[]): boolean {
  const top = camera.near * Math.tan(MathUtils.degToRad(camera.fov / 2));
  face.min.set(-top * camera.aspect, -top, -camera.near - 1e-4);
  face.max.set(top * camera.aspect, top, -camera.near + 1e-4);
  face.getCenter(middle).applyMatrix4(camera.matrixWorld);
  return touches(solid, face, camera.matrixWorld) || isInside(solid, middle);
}

export interface Sample {
  seconds: number;
  distance: number;
  isCut: boolean;
}

/** What one camera has done so far. */
export class CameraRecord {
  frames = 0;
  cutFrames = 0;
  jumps = 0;
  /** The last PLOT_SECONDS. */
  readonly samples: Sample[] = [];

  resetCounts(): void {
    this.frames = this.cutFrames = this.jumps = 0;
  }

  add(camera: PerspectiveCamera, target: Vector3, solid: Mesh[], seconds: number, isContinuous: boolean): void {
    const distance = eye.setFromMatrixPosition(camera.matrixWorld).distanceTo(target);
    const sample = { seconds, distance, isCut: isCut(camera, solid) };
    const last = this.samples.at(-1);
    // A paused page redraws the same moment, which is no new frame.
    if (last?.seconds === seconds) {
      Object.assign(last, sample);
      return;
    }
    this.frames++;
    this.cutFrames += Number(sample.isCut);
    if (last && isContinuous) {
      this.jumps += Number(Math.abs(distance - last.distance) > JUMP_SPEED * Math.max(seconds - last.seconds, 1 / 60));
    }
    this.samples.push(sample);
    while (this.samples[0].seconds < seconds - PLOT_SECONDS) this.samples.shift();
  }
}
