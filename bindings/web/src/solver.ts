import { beginQueries, endQueries, rethrow } from './callbacks.js';
import * as abi from './generated/abi.js';
import { writeSettings } from './generated/settings.js';
import { Vector } from './geometry.js';
import type { VectorLike } from './geometry.js';
import { NearfaceError, wasm } from './module.js';
import { ColliderNames } from './names.js';
import type { Physics } from './physics.js';
import { Placement, readPlacement } from './placement.js';
import { CameraRequest, nonFiniteField, writeRequest } from './request.js';
import { Settings } from './settings.js';
import { readVector, writeVector } from './structs.js';

/** A debug line in world space. `kind` is a `LineKind`. */
export class DebugLine {
  readonly from = new Vector();
  readonly to = new Vector();
  kind = 0;
}

/** Frees the cameras that were dropped without `dispose`. */
const dropped = new FinalizationRegistry<number>((handle) => wasm().exports.nf_camera_destroy(handle));

/** One camera, for any engine: fill in `request`, call `update`, and draw from the placement. */
export class CameraSolver<Collider = unknown> {
  readonly request = new CameraRequest();
  readonly placement = new Placement<Collider>();

  readonly #names = new ColliderNames<Collider>();
  readonly #line = new DebugLine();
  #handle: number;

  constructor(public settings = new Settings()) {
    const module = wasm();
    module.check(module.exports.nf_camera_create(module.small));
    this.#handle = module.view.getUint32(module.small, true);
    dropped.register(this, this.#handle, this);
  }

  /**
   * Places the camera for a frame that comes `dt` seconds after the last. Never feed the placement back into the
   * request. If a query threw, `placement` is still filled in, with the safest place known, before this throws.
   */
  update(physics: Physics<Collider>, dt: number): Placement<Collider> {
    return this.#place(physics, true, dt);
  }

  /** Places the camera as far out as it can be, with no easing and no memory. For tools rather than for play. */
  solve(physics: Physics<Collider>): Placement<Collider> {
    return this.#place(physics, false, 0);
  }

  /** Forgets the past, for a teleport or a cut. The next update goes straight to its place. */
  reset(): void {
    wasm().check(wasm().exports.nf_camera_reset(this.#liveHandle()));
  }

  /** Tells the camera that `offset` has been added to every position in the world. */
  shiftOrigin(offset: VectorLike): void {
    const module = wasm();
    writeVector(module.view, module.small, new Vector().copy(offset));
    module.check(module.exports.nf_camera_shift_origin(this.#liveHandle(), module.small));
  }

  /** Calls `draw` for each line of the last update, at most MAX_DEBUG_LINES times. The line is reused. */
  debugLines(draw: (line: DebugLine) => void): void {
    const module = wasm();
    const { exports, buffer, small } = module;
    module.check(exports.nf_camera_debug_lines(this.#liveHandle(), buffer, abi.NF_MAX_DEBUG_LINES, small));
    const end = buffer + module.view.getUint32(small, true) * abi.SIZE_OF.nf_line;
    for (let at = buffer; at < end; at += abi.SIZE_OF.nf_line) {
      const { view } = module;
      readVector(view, at + abi.nf_line.from, this.#line.from);
      readVector(view, at + abi.nf_line.to, this.#line.to);
      this.#line.kind = view.getUint32(at + abi.nf_line.kind, true);
      draw(this.#line);
    }
  }

  /** Frees the camera's memory in the module. A second call does nothing. */
  dispose(): void {
    wasm().check(wasm().exports.nf_camera_destroy(this.#handle));
    dropped.unregister(this);
    this.#handle = 0;
    this.#names.clear();
  }

  #liveHandle(): number {
    if (this.#handle === 0) throw new NearfaceError('this camera has been disposed', abi.NF_ERROR_NULL_POINTER);
    return this.#handle;
  }

  #place(physics: Physics<Collider>, overTime: boolean, dt: number): Placement<Collider> {
    const module = wasm();
    const { exports, settings, request, result } = module;
    let status: number;
    beginQueries(physics, this.#names);
    try {
      const handle = this.#liveHandle();
      writeSettings(module.view, settings, this.settings);
      writeRequest(module.view, request, this.request);
      status = overTime
        ? exports.nf_camera_update(handle, settings, request, module.physics, dt, result)
        : exports.nf_solve(settings, request, module.physics, result);
    } finally {
      endQueries();
    }
    if (status !== abi.NF_OK) throw this.#refusal(status, dt);
    readPlacement(module.view, result, this.#names, this.placement);
    rethrow();
    return this.placement;
  }

  #refusal(status: number, dt: number): NearfaceError {
    const message = wasm().text(wasm().exports.nf_status_message(status));
    const detail = status === abi.NF_ERROR_TIME_STEP ? `dt is ${dt}` : nonFiniteField(this.request);
    return new NearfaceError(this.settings.problem() ?? (detail ? `${message}: ${detail}` : message), status);
  }
}
