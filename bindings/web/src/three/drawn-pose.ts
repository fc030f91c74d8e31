import { Matrix4 } from 'three';
import type { Camera, Vector3 } from 'three';

const scratch = new Matrix4();

/**
 * Draws a camera somewhere else than where its position and quaternion put it.
 *
 * Controls read those two back, also from input events between frames, so a correction written there would be taken for
 * the player's wish. The renderer, Raycaster and getWorldPosition read only the world matrix, so it goes there. The
 * matrix is guarded by methods of this one camera, because a clone, such as a mirror's, would inherit a flag.
 */
export class DrawnPose {
  reportsWantedDirection = false;

  readonly #camera: Camera;
  readonly #drawn = new Matrix4();
  readonly #guards: Partial<Camera>;

  constructor(camera: Camera) {
    this.#camera = camera;
    const plain = Object.getPrototypeOf(camera) as Camera;
    this.#guards = {
      updateMatrixWorld: (force) => {
        const wasAutomatic = this.#pin();
        plain.updateMatrixWorld.call(camera, force);
        camera.matrixWorldAutoUpdate = wasAutomatic;
      },
      updateWorldMatrix: (updateParents, updateChildren, force) => {
        const wasAutomatic = this.#pin();
        const updated = plain.updateWorldMatrix.call(camera, updateParents, updateChildren, force);
        camera.matrixWorldAutoUpdate = wasAutomatic;
        return updated;
      },
      // lookAt is the one way in which controls meet the world matrix: it takes the eye from there.
      lookAt: (x: Vector3 | number, y?: number, z?: number) => {
        scratch.copy(this.#drawn);
        this.wanted(this.#drawn);
        plain.lookAt.call(camera, x as number, y!, z!);
        this.#drawn.copy(scratch);
        camera.updateWorldMatrix(false, false);
      },
      getWorldDirection: (direction) => {
        if (!this.reportsWantedDirection) return plain.getWorldDirection.call(camera, direction);
        this.wanted(scratch);
        return direction.setFromMatrixColumn(scratch, 2).normalize().negate();
      },
    };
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
    if (!this.#isHeld) Object.assign(this.#camera, this.#guards);
    this.#drawn.copy(drawn);
    this.#camera.updateMatrixWorld(true);
  }

  release(): void {
    if (!this.#isHeld) return;
    for (const name of Object.keys(this.#guards)) Reflect.deleteProperty(this.#camera, name);
    this.#camera.updateWorldMatrix(true, false);
    this.#camera.updateMatrixWorld(true);
  }

  /** A camera that has two rigs is held by the last one to be updated. */
  get #isHeld(): boolean {
    return this.#camera.lookAt === this.#guards.lookAt;
  }

  /** Keeps the drawn pose through one of three.js's updates. Returns the flag to put back after it. */
  #pin(): boolean {
    const camera = this.#camera;
    const wasAutomatic = camera.matrixWorldAutoUpdate;
    camera.matrixWorldAutoUpdate = false;
    camera.matrixWorld.copy(this.#drawn);
    return wasAutomatic;
  }
}
