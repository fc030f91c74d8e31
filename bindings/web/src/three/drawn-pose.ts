import { Matrix4 } from 'three';
import type { Camera, Vector3 } from 'three';

/**
 * Draws a camera somewhere else than where its position and quaternion put it.
 *
 * Controls read those two back, also from input events between frames, so a correction written there would be taken for
 * the player's wish. The renderer, Raycaster and getWorldPosition read only the world matrix, so it goes there.
 */
export class DrawnPose {
  readonly #camera: Camera;
  readonly #drawn = new Matrix4();
  #isHeld = false;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** The world matrix that the camera would have without us. */
  wanted(out: Matrix4): void {
    const camera = this.#camera;
    if (camera.matrixAutoUpdate) camera.updateMatrix();
    out.copy(camera.matrix);
    if (camera.parent === null) return;
    camera.parent.updateWorldMatrix(true, false);
    out.premultiply(camera.parent.matrixWorld);
  }

  hold(drawn: Matrix4): void {
    const camera = this.#camera;
    if (!this.#isHeld) {
      this.#isHeld = true;
      camera.matrixWorldAutoUpdate = false;
      camera.lookAt = this.#lookAtFromWantedPlace;
    }
    this.#drawn.copy(drawn);
    camera.matrixWorld.copy(drawn);
    camera.updateMatrixWorld(true);
  }

  release(): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    Reflect.deleteProperty(this.#camera, 'lookAt');
    this.#camera.matrixWorldAutoUpdate = true;
    this.#camera.updateWorldMatrix(true, false);
    this.#camera.updateMatrixWorld(true);
  }

  /** lookAt is the one way in which controls meet the world matrix: it takes the eye from there. */
  readonly #lookAtFromWantedPlace = (x: Vector3 | number, y?: number, z?: number): void => {
    const camera = this.#camera;
    this.wanted(camera.matrixWorld);
    (Object.getPrototypeOf(camera) as Camera).lookAt.call(camera, x as number, y!, z!);
    camera.matrixWorld.copy(this.#drawn);
    camera.updateWorldMatrix(false, false);
  };
}
