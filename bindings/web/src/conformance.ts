// A check for people who write their own Physics.

import { beginQueries, endQueries, rethrow } from './callbacks.js';
import { NF_CONFORMANCE_BOX_COUNT, SIZE_OF } from './generated/abi.js';
import { Box, Vector } from './geometry.js';
import { BUFFER_BYTES, wasm } from './module.js';
import { ColliderNames } from './names.js';
import type { Physics } from './physics.js';
import { readBox, readVector } from './structs.js';

/** The unrotated boxes to add to an empty scene, as solid colliders, before `checkPhysics`. */
export function conformanceBoxes(unitsPerMetre = 1): Box[] {
  const module = wasm();
  module.check(module.exports.nf_conformance_boxes(module.buffer, unitsPerMetre));
  return Array.from({ length: NF_CONFORMANCE_BOX_COUNT }, (_, index) => {
    const box = new Box();
    readBox(module.view, module.buffer + index * SIZE_OF.nf_box, box);
    return box;
  });
}

/** The corners of a triangle to add to the same scene as a mesh collider, if your game has those. */
export function conformanceTriangle(unitsPerMetre = 1): Vector[] {
  const module = wasm();
  module.check(module.exports.nf_conformance_triangle(module.buffer, unitsPerMetre));
  const corners = [new Vector(), new Vector(), new Vector()];
  corners.forEach((corner, index) => readVector(module.view, module.buffer + index * SIZE_OF.nf_vec3, corner));
  return corners;
}

/** Tries each query against that scene. Returns a line of advice for each fault, and none if they pass. */
export function checkPhysics<Collider>(
  physics: Physics<Collider>,
  { unitsPerMetre = 1, withTriangle = false } = {},
): string[] {
  const module = wasm();
  const { exports, small, buffer } = module;
  beginQueries(physics, new ColliderNames());
  try {
    const check = withTriangle ? 'nf_conformance_check_with_triangle' : 'nf_conformance_check';
    module.check(exports[check](module.physics, unitsPerMetre, small, buffer, BUFFER_BYTES));
  } finally {
    endQueries();
  }
  rethrow();
  return module.text(buffer).split('\n').filter(Boolean);
}
