import { LineKind, MAX_DEBUG_LINES } from 'nearface';
import type { VectorLike } from 'nearface';
import {
  BoxGeometry,
  CircleGeometry,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  OrthographicCamera,
  Vector3,
} from 'three';

import type { Game } from '../play/game.js';
import { themeColor } from './dom.js';
import { Overview } from './overview.js';

/** The map is cut this far above the target, which takes roofs off. */
const CUT_HEIGHT = 0.6;

const onTop = (color: string): MeshBasicMaterial =>
  new MeshBasicMaterial({ color, depthTest: false, transparent: true, toneMapped: false, fog: false });

/** The view from above, with nearface's debug lines. They are thin boxes, since WebGL draws lines one pixel wide. */
export class MapView {
  readonly camera = new OrthographicCamera();
  readonly overlay = new Group();
  showsWholeLevel = false;

  readonly #lines = new InstancedMesh(new BoxGeometry(), onTop('white'), MAX_DEBUG_LINES);
  readonly #shade = new Mesh(new CircleGeometry(), Object.assign(onTop('#10151d'), { opacity: 0.55 }));
  readonly #dots = { arm: this.#dot('arm'), nearface: this.#dot('nearface') };
  readonly #overview = new Overview();
  readonly #bar = new Object3D();
  readonly #styles = new Map<number, { color: Color; width: number }>(
    (
      [
        [LineKind.boom, 'text', 1.6],
        [LineKind.face, 'nearface', 3],
        [LineKind.limit, 'limit', 2],
        [LineKind.choice, 'choice', 2],
        [LineKind.queryMiss, 'miss', 0.7],
        [LineKind.queryHit, 'hit', 0.9],
        [LineKind.queryFailed, 'cut', 2],
      ] as const
    ).map(([kind, name, width]) => [kind, { color: new Color(themeColor(name)), width }]),
  );

  constructor() {
    this.camera.rotation.x = this.#shade.rotation.x = -Math.PI / 2;
    this.#lines.frustumCulled = false;
    this.#lines.setColorAt(0, new Color());
    this.overlay.add(this.#shade, this.#overview, this.#lines, this.#dots.arm, this.#dots.nearface);
    this.overlay.children.forEach((child, index) => (child.renderOrder = 1 + index));
  }

  /** The point in the level under a point of the map, which runs from -1 to 1 rightward and upward. */
  pointAt(right: number, up: number): Vector3 {
    return new Vector3(right, up, 0).unproject(this.camera);
  }

  follow(game: Game, aspect: number): void {
    const { camera, overlay } = this;
    camera.position.copy(game.target).y += CUT_HEIGHT;
    camera.far = 60;
    this.#overview.visible = this.showsWholeLevel;
    const reach = this.showsWholeLevel
      ? this.#overview.frame(game, camera, aspect)
      : (game.rig.distance + 0.8) / Math.min(aspect, 1);
    Object.assign(camera, {
      left: -reach * aspect,
      right: reach * aspect,
      bottom: -reach,
      top: reach,
      near: 0,
    });
    camera.updateProjectionMatrix();
    // All of it lies flat, just under the cut.
    overlay.visible = true;
    overlay.position.y = game.target.y;
    this.#shade.position.copy(camera.position).setY(0);
    this.#shade.scale.setScalar(reach * (aspect + 1));
    for (const [dot, { matrixWorld }] of [
      [this.#dots.arm, game.armCamera],
      [this.#dots.nearface, game.nearface.camera],
    ] as const) {
      dot.position.setFromMatrixPosition(matrixWorld).setY(0);
      dot.scale.setScalar(reach * (dot === this.#dots.arm ? 0.05 : 0.035));
    }

    const lines = this.#lines;
    lines.count = 0;
    // The queries go underneath.
    for (const wantsQueries of [true, false]) {
      game.nearface.debugLines(({ from, to, kind }) => {
        const isQuery = kind === LineKind.queryMiss || kind === LineKind.queryHit;
        if (isQuery === wantsQueries) this.#addLine(from, to, kind, reach / 110);
      });
    }
    lines.instanceMatrix.needsUpdate = lines.instanceColor!.needsUpdate = true;
  }

  #addLine(from: VectorLike, to: VectorLike, kind: number, pixel: number): void {
    const style = this.#styles.get(kind);
    if (!style) return;
    const bar = this.#bar;
    bar.position.set((from.x + to.x) / 2, 0, (from.z + to.z) / 2);
    bar.rotation.y = Math.atan2(to.x - from.x, to.z - from.z);
    bar.scale.set(style.width * pixel, 0.01, Math.hypot(to.x - from.x, to.z - from.z));
    bar.updateMatrix();
    this.#lines.setMatrixAt(this.#lines.count, bar.matrix);
    this.#lines.setColorAt(this.#lines.count++, style.color);
  }

  #dot(color: string): Mesh {
    return new Mesh(new CircleGeometry(1, 20).rotateX(-Math.PI / 2), onTop(themeColor(color)));
  }
}
