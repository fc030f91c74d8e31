// Draws the two cameras' views and the map on one canvas, each behind its own element of the page.

import {
  BackSide,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  NeutralToneMapping,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from 'three';
import type { Camera } from 'three';

import type { Game } from '../play/game.js';
import { insideMaterial, setOpacity } from '../world/materials.js';
import { byId, themeColor } from './dom.js';
import { MapView } from './map-view.js';

const HORIZON = 0xf3e4cc;
const ZENITH = 0x4f9be0;
/** How far the sun's shadows reach from the middle of the character's part of the level, in metres. */
const SHADOW_REACH = 26;

function makeSky(): Mesh {
  const dome = new SphereGeometry(800, 16, 48);
  const { position } = dome.attributes;
  const colors = Array.from({ length: position.count }, (_, index) =>
    new Color(HORIZON).lerp(new Color(ZENITH), Math.min(Math.max(position.getY(index), 0) / 330, 1) ** 0.6).toArray(),
  );
  dome.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
  return new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
}

export class Stage {
  readonly map = new MapView();

  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #sky = makeSky();
  readonly #sun = new DirectionalLight(0xffe9c9, 2.3);
  readonly #cutColor = new Color(themeColor('cut'));
  #game: Game | null = null;

  /** Throws where there is no WebGL 2. */
  constructor() {
    const renderer = (this.#renderer = new WebGLRenderer({ canvas: byId('canvas'), antialias: true, alpha: true }));
    renderer.toneMapping = NeutralToneMapping;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.autoUpdate = false;

    const sun = this.#sun;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(2048);
    sun.shadow.normalBias = 0.06;
    sun.shadow.radius = 1.5;
    Object.assign(sun.shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      bottom: -SHADOW_REACH,
      top: SHADOW_REACH,
      far: 120,
    });
    this.#scene.fog = new Fog(HORIZON, 30, 260);
    this.#scene.add(this.#sky, sun, sun.target, new HemisphereLight(0xc4dcff, 0xb8906c, 1.7), this.map.overlay);
  }

  show(game: Game): void {
    if (this.#game) {
      for (const root of [this.#game.level.root, this.#game.character.figure, this.#game.marker]) {
        root.removeFromParent().traverse((object) => object instanceof Mesh && (object as Mesh).geometry.dispose());
      }
    }
    this.#game = game;
    this.#scene.add(game.level.root, game.character.figure, game.marker);
  }

  draw(): void {
    const game = this.#game!;
    this.#fitCanvas();
    this.#sky.position.copy(game.target);
    // The shadows move in rare, whole steps, since moving them with the character would make their edges crawl.
    this.#sun.target.position.copy(game.target).divideScalar(40).round().multiplyScalar(40);
    this.#sun.position.set(26, 40, 22).add(this.#sun.target.position);
    this.#renderer.shadowMap.needsUpdate = true;

    insideMaterial.color.copy(this.#cutColor);
    this.map.overlay.visible = false;
    this.#fade(game, 0);
    this.#drawBehind(byId('arm'), game.armCamera);
    this.#fade(game, 1);
    this.#drawBehind(byId('nearface'), game.nearface.camera);

    const map = byId('map');
    if (map.clientWidth === 0) return;
    insideMaterial.color.set(0x2b3340);
    this.map.follow(game, map.clientWidth / map.clientHeight);
    setOpacity(game.character.figure, 1);
    this.#drawBehind(map, this.map.camera);
  }

  /** @param share 1 to fade things as nearface says, and 0 to leave them whole. */
  #fade({ level, character, nearface: { placement } }: Game, share: number): void {
    setOpacity(character.figure, 1 - share * placement.fade);
    const occluders = [placement.passing, ...placement.occluders.slice(0, placement.occluderCount)];
    for (const owner of [...level.seeThrough, ...(level.thin ?? [])]) {
      // A bystander is many meshes, and fades as one.
      const own = occluders.filter(({ collider }) => collider && owner.getObjectById(collider.object.id));
      setOpacity(owner, 1 - 0.8 * share * Math.max(0, ...own.map(({ fade }) => fade)));
    }
  }

  #fitCanvas(): void {
    const canvas = this.#renderer.domElement;
    const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2)];
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio)) {
      this.#renderer.setDrawingBufferSize(width, height, ratio);
    }
  }

  #drawBehind(element: HTMLElement, camera: Camera): void {
    const renderer = this.#renderer;
    const canvas = renderer.domElement.getBoundingClientRect();
    const { left, bottom, width, height } = element.getBoundingClientRect();
    if (width === 0) return;
    const area = [left - canvas.left, canvas.bottom - bottom, width, height] as const;
    renderer.setViewport(...area);
    renderer.setScissor(...area);
    renderer.setScissorTest(true);
    renderer.render(this.#scene, camera);
  }
}
