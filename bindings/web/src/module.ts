// The WebAssembly module: its functions, and the memory in which structs are passed to them.

import { hex } from './binary.js';
import { NF_MAX_DEBUG_LINES, NF_OK, SIZE_OF } from './generated/abi.js';
import type { Functions } from './generated/abi.js';

/** nearface refused a call. `status` is the C interface's NF_ERROR_ code. */
export class NearfaceError extends Error {
  override name = 'NearfaceError';

  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

type Exports = Functions & { memory: WebAssembly.Memory; __indirect_function_table: WebAssembly.Table };

const PAGE_BYTES = 65536;
export const COLLIDER_BYTES = 8;
export const LISTED_COLLIDERS = 256;
export const BUFFER_BYTES = NF_MAX_DEBUG_LINES * SIZE_OF.nf_line;

export class Module {
  readonly exports: Exports;

  // Addresses. Every camera uses the same ones, since each call copies its structs in and out.
  readonly settings: number;
  readonly request: number;
  readonly physics: number;
  readonly result: number;
  /** Room for one lens, vector, count or pointer. */
  readonly small: number;
  /** BUFFER_BYTES of room for lines, boxes or text. */
  readonly buffer: number;

  // For what a query calls in the middle of a camera's update.
  readonly shape: number;
  readonly instance: number;
  /** An nf_box. */
  readonly region: number;
  /** Room for a ray, a box or a cast. */
  readonly query: number;
  readonly hit: number;
  /** An nf_physics. */
  readonly overlapper: number;
  /** Room for LISTED_COLLIDERS. */
  readonly colliders: number;

  #bytes: Uint8Array;
  #view: DataView;
  #scratch = 0;
  #scratchPages = 0;

  constructor() {
    const binary = new Uint8Array(hex.length / 2);
    for (let at = 0; at < binary.length; at++) binary[at] = 16 * digitAt(2 * at) + digitAt(2 * at + 1);
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Exports;

    // The module exports no allocator. Its own takes only the pages that it adds itself, so pages added here are ours.
    const { memory } = this.exports;
    let end = memory.buffer.byteLength;
    const reserve = (bytes: number): number => {
      const start = end;
      end += Math.ceil(bytes / 8) * 8;
      return start;
    };
    this.settings = reserve(SIZE_OF.nf_settings);
    this.request = reserve(SIZE_OF.nf_request);
    this.physics = reserve(SIZE_OF.nf_physics);
    this.result = reserve(SIZE_OF.nf_result);
    this.shape = reserve(SIZE_OF.nf_shape);
    this.instance = reserve(SIZE_OF.nf_instance);
    this.region = reserve(SIZE_OF.nf_box);
    this.query = reserve(SIZE_OF.nf_box_cast);
    this.hit = reserve(SIZE_OF.nf_hit);
    this.overlapper = reserve(SIZE_OF.nf_physics);
    this.colliders = reserve(LISTED_COLLIDERS * COLLIDER_BYTES);
    this.small = reserve(SIZE_OF.nf_lens);
    this.buffer = reserve(BUFFER_BYTES);
    memory.grow(Math.ceil((end - this.settings) / PAGE_BYTES));
    this.#bytes = new Uint8Array(memory.buffer);
    this.#view = new DataView(memory.buffer);

    this.check(this.exports.nf_settings_init(this.settings, SIZE_OF.nf_settings, 1));
    this.check(this.exports.nf_request_init(this.request, SIZE_OF.nf_request));
    this.check(this.exports.nf_physics_init(this.physics, SIZE_OF.nf_physics));
    this.check(this.exports.nf_physics_init(this.overlapper, SIZE_OF.nf_physics));
    this.check(this.exports.nf_instance_init(this.instance, SIZE_OF.nf_instance));
    this.check(this.exports.nf_result_init(this.result, SIZE_OF.nf_result));
  }

  /** The memory. Growth empties every older view, so ask again after any call into the module or into user code. */
  get view(): DataView {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.exports.memory.buffer);
      this.#view = new DataView(this.exports.memory.buffer);
    }
    return this.#view;
  }

  /** The address of this much room, until the next call. Pages cannot be given back, so it grows by doubling. */
  scratch(bytes: number): number {
    if (bytes > this.#scratchPages * PAGE_BYTES) {
      const pages = Math.max(Math.ceil(bytes / PAGE_BYTES), 2 * this.#scratchPages);
      this.#scratch = this.exports.memory.grow(pages) * PAGE_BYTES;
      this.#scratchPages = pages;
    }
    return this.#scratch;
  }

  /** Reads one of the module's messages, and spells the C names in it as this package does. */
  text(address: number): string {
    const bytes = new Uint8Array(this.view.buffer, address);
    const text = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    return text.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  }

  check(status: number): void {
    if (status !== NF_OK) throw new NearfaceError(this.text(this.exports.nf_status_message(status)), status);
  }

  /** Makes a C function pointer, whose parameters and result are all 32-bit integers. */
  functionPointer(callback: (...parameters: number[]) => number): number {
    // A table takes only WebAssembly functions, so the callback goes through a module that imports and exports it.
    const section = (id: number, ...entry: number[]): number[] => [id, entry.length + 1, 1, ...entry];
    const [i32, functionType, name] = [0x7f, 0x60, [1, 'f'.charCodeAt(0)]];
    const binary = Uint8Array.from([
      ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(1, functionType, callback.length, ...Array<number>(callback.length).fill(i32), 1, i32),
      ...section(2, ...name, ...name, 0, 0),
      ...section(7, ...name, 0, 0),
    ]);
    const wrapped = new WebAssembly.Instance(new WebAssembly.Module(binary), { f: { f: callback } }).exports.f;
    const table = this.exports.__indirect_function_table;
    const index = table.grow(1);
    table.set(index, wrapped);
    return index;
  }
}

function digitAt(index: number): number {
  const code = hex.charCodeAt(index);
  return code < 97 ? code - 48 : code - 87; // '0' is 48, and 'a' is 97.
}

let instance: Module | undefined;

/** The module is small enough to start on first use, so that there is nothing to await. */
export function wasm(): Module {
  return (instance ??= new Module());
}
