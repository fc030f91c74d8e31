import * as abi from '../generated/abi.js';
import { Box, Vector } from '../geometry.js';
import type { BoxCast } from '../geometry.js';
import { wasm } from '../module.js';
import { writeBox } from '../structs.js';
import type { InstanceStore } from './instance-store.js';

/** Meshes are made ready within this many times the reach of a camera's queries, which grows with its speed. */
const LEAD = 3;
/** After this many, the copying of meshes that no query needs yet waits for the next update. */
const TRIANGLES_AN_UPDATE = 20_000;
const UNLIMITED = 2 ** 30;

const swept = new Box();

/** Copies and indexes a world's meshes: at once where a query needs them, and a little at a time round about. */
export class Loader {
  readonly #world: number;
  readonly #instances: InstanceStore<unknown>;
  /** The bounds of the queries since `loadAhead`. */
  readonly #low = new Vector().set(Infinity, Infinity, Infinity);
  readonly #high = new Vector().set(-Infinity, -Infinity, -Infinity);
  #lastReach = 0;
  /** The cube that `loadAhead` worked on, and whether it left nothing to do there. */
  readonly #around = new Box();
  #isAroundReady = false;

  constructor(world: number, instances: InstanceStore<unknown>) {
    this.#world = world;
    this.#instances = instances;
  }

  /** Makes sure that the module has all that a cast can touch. */
  loadFor({ shape, direction, length }: BoxCast): void {
    const { center, halfExtents } = swept;
    const { x, y, z } = direction;
    const half = length / 2;
    const { axisX, axisY, axisZ } = shape;
    center.x = shape.center.x + half * x;
    center.y = shape.center.y + half * y;
    center.z = shape.center.z + half * z;
    halfExtents.x = shape.halfExtents.x + half * Math.abs(axisX.x * x + axisX.y * y + axisX.z * z);
    halfExtents.y = shape.halfExtents.y + half * Math.abs(axisY.x * x + axisY.y * y + axisY.z * z);
    halfExtents.z = shape.halfExtents.z + half * Math.abs(axisZ.x * x + axisZ.y * y + axisZ.z * z);

    const [low, high] = [this.#low, this.#high];
    const reach = Math.sqrt(halfExtents.x ** 2 + halfExtents.y ** 2 + halfExtents.z ** 2);
    low.x = Math.min(low.x, center.x - reach);
    low.y = Math.min(low.y, center.y - reach);
    low.z = Math.min(low.z, center.z - reach);
    high.x = Math.max(high.x, center.x + reach);
    high.y = Math.max(high.y, center.y + reach);
    high.z = Math.max(high.z, center.z + reach);

    const ready = this.#around;
    const offset = Math.max(
      Math.abs(center.x - ready.center.x),
      Math.abs(center.y - ready.center.y),
      Math.abs(center.z - ready.center.z),
    );
    if (this.#isAroundReady && !this.#instances.hasChanged && offset + reach < ready.halfExtents.x) return;
    swept.axisX.copy(axisX);
    swept.axisY.copy(axisY);
    swept.axisZ.copy(axisZ);
    // With no budget, the module builds only for as long as earlier queries have lost for want of a tree.
    this.#load(swept, UNLIMITED, 0);
  }

  /** Does one frame's share of the work, round the last update's queries. */
  loadAhead(): void {
    const [low, high] = [this.#low, this.#high];
    const { center, halfExtents } = this.#around;
    this.#isAroundReady = this.#instances.hasChanged = false;
    const reach = Math.max(high.x - low.x, high.y - low.y, high.z - low.z) / 2;
    center.x = (low.x + high.x) / 2;
    center.y = (low.y + high.y) / 2;
    center.z = (low.z + high.z) / 2;
    low.x = low.y = low.z = Infinity;
    high.x = high.y = high.z = -Infinity;
    if (!Number.isFinite(reach)) return;
    // A teleport stretches the queries of one update, and must not bring in the whole level.
    halfExtents.x = halfExtents.y = halfExtents.z = LEAD * Math.min(reach, this.#lastReach);
    this.#lastReach = reach;
    this.#isAroundReady = this.#load(this.#around, TRIANGLES_AN_UPDATE, abi.NF_FRAME_BUDGET);
  }

  loadAll(): void {
    this.#instances.wakeAll();
    wasm().check(wasm().exports.nf_world_build_all(this.#world));
  }

  /** Returns true if all in the box is ready. */
  #load(box: Box, mostTriangles: number, budget: number): boolean {
    const module = wasm();
    const { exports, region, small } = module;
    const { x, y, z } = box.halfExtents;
    writeBox(module.view, region, box);
    const isCopied = this.#instances.wakeTouching(region, mostTriangles);
    const radius = Math.sqrt(x * x + y * y + z * z);
    module.check(exports.nf_world_build_near(this.#world, region + abi.nf_box.center, radius, budget, small));
    return isCopied && module.view.getUint32(small, true) === 1;
  }
}
