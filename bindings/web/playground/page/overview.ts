import { BufferGeometry, Color, Float32BufferAttribute, MathUtils, Points, PointsMaterial, Vector3 } from 'three';
import type { OrthographicCamera } from 'three';

import type { Game } from '../play/game.js';
import { themeColor } from './dom.js';

/** The whole level from above, with a dot at each place where the character can be put. Higher places are lighter. */
export class Overview extends Points<BufferGeometry, PointsMaterial> {
  #places: Vector3[] = [];

  constructor() {
    const flat = { depthTest: false, transparent: true, toneMapped: false, fog: false, sizeAttenuation: false };
    super(new BufferGeometry(), new PointsMaterial({ ...flat, size: 2, vertexColors: true }));
    this.frustumCulled = false;
  }

  /** Puts the camera over the level, and returns half of the height that it must show. */
  frame(game: Game, camera: OrthographicCamera, aspect: number): number {
    const { bounds } = game.level;
    if (game.places !== this.#places) this.#plot((this.#places = game.places), bounds.min.y, bounds.max.y);
    const size = bounds.getSize(new Vector3());
    bounds.getCenter(camera.position).setY(bounds.max.y + 1);
    camera.far = size.y + 10;
    return 0.53 * Math.max(size.z, size.x / aspect);
  }

  #plot(places: Vector3[], lowest: number, highest: number): void {
    const [low, high] = [new Color(themeColor('miss')), new Color(themeColor('text'))];
    const upward = [...places].sort((a, b) => a.y - b.y);
    const colors = upward.flatMap(({ y }) =>
      new Color().lerpColors(low, high, MathUtils.smoothstep(y, lowest, highest)).toArray(),
    );
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setFromPoints(upward.map((place) => place.clone().setY(0)))
      .setAttribute('color', new Float32BufferAttribute(colors, 3));
  }
}
