// The house in the courtyard's north-east corner, with its stairs, its terrace and its lift.

import { MathUtils } from 'three';
import type { Material } from 'three';

import { Mover } from './mover.js';
import { BRASS, CHALK, CLAY, SANDSTONE, TEAL, TIMBER } from './palette.js';
import { Shapes } from './shapes.js';

const TERRACE_HEIGHT = 3.6;
const LIFT_PERIOD_SECONDS = 8;

export function addHouse(stone: Shapes, plain: Shapes): void {
  const ceiling = TERRACE_HEIGHT - 0.3;
  const doorHeight = 2.4;
  stone.box(CLAY, [2, 2.4], [0, ceiling], [-14, -4.4]);
  for (const span of [
    [2, 4.3],
    [5.7, 12.8],
    [14.2, 16],
  ] as const)
    stone.box(CLAY, [...span], [0, ceiling], [-4.4, -4]);
  for (const x of [5, 13.5]) {
    stone.box(CLAY, [x - 0.7, x + 0.7], [doorHeight, ceiling], [-4.4, -4]);
    plain.box(CHALK, [x - 0.95, x + 0.95], [doorHeight - 0.03, doorHeight + 0.25], [-4.47, -3.93]);
    for (const side of [-1, 1])
      plain.box(CHALK, [x + 0.67 * side, x + 0.87 * side], [0, doorHeight - 0.03], [-4.45, -3.95]);
    plain.box(TEAL, [x - 1.5, x + 1.5], [0, 0.015], [-12, -7]);
    plain.box(CHALK, [x - 1.2, x + 1.2], [0, 0.02], [-11.7, -7.3]);
  }
  // A partition, with a third doorway.
  stone.box(CHALK, [9, 9.4], [0, ceiling], [-14, -10.2]);
  stone.box(CHALK, [9, 9.4], [0, ceiling], [-8.8, -4.4]);
  stone.box(CHALK, [9, 9.4], [doorHeight, ceiling], [-10.2, -8.8]);
  // The roof is the terrace. It has a skylight over each room.
  for (const span of [
    [-14, -9],
    [-6.5, -3.96],
  ] as const)
    stone.box(CHALK, [1.96, 16], [ceiling, TERRACE_HEIGHT], [...span]);
  for (const span of [
    [1.96, 3.5],
    [6.5, 12],
    [15, 16],
  ] as const)
    stone.box(CHALK, [...span], [ceiling, TERRACE_HEIGHT], [-9, -6.5]);
  for (const span of [
    [2, 7.9],
    [10.7, 16],
  ] as const)
    stone.box(CLAY, [...span], [TERRACE_HEIGHT, 4.4], [-4.3, -4]);
  stone.box(CLAY, [2, 2.3], [TERRACE_HEIGHT, 4.4], [-11.4, -4.3]);
  stone.box(SANDSTONE, [-7, 16], [4.85, 7], [-15, -14]);
  plain.box(CHALK, [-7.1, 16], [7, 7.25], [-15.1, -13.88]);
  stone.box(SANDSTONE, [16, 17], [4.85, 7], [-14, -2]);
  plain.box(CHALK, [15.88, 17.1], [7, 7.25], [-13.88, -1.9]);

  const steps = 20;
  for (let step = 1; step <= steps; step++) {
    const x = 1.96 - (steps + 1 - step) * 0.36;
    const top = (step * TERRACE_HEIGHT) / steps;
    stone.box(SANDSTONE, [x, x + 0.36], [0, top - 0.06], [-14, -11.5]);
    plain.box(CHALK, [x - 0.03, x + 0.36], [top - 0.06, top], [-14, -11.46]);
  }
  for (const [x, z, size] of [
    [2.5, -13.8, 1.1],
    [14.7, -13.8, 1.2],
    [7.9, -5.5, 1],
    [14.8, -2.6, 1.1],
    [14.9, -1.3, 0.8],
  ]) {
    plain.box(TIMBER, [x, x + size], [0, size], [z, z + size]);
    plain.box(BRASS, [x - 0.01, x + size + 0.01], [0.42 * size, 0.58 * size], [z - 0.01, z + size + 0.01]);
  }
}

/** A block that rises out of the ground, so that nobody can stand under it. */
export function makeLift(material: Material): Mover {
  const lift = new Shapes();
  lift.box(TEAL, [8, 10.6], [-4, -0.1], [-3.94, -1.4]);
  lift.box(BRASS, [7.98, 10.62], [-0.1, 0.02], [-3.94, -1.38]);
  for (const x of [8.1, 10.5]) for (const z of [-3.8, -1.5]) lift.round(TIMBER, x, [0, 2.7], z, 0.06);
  lift.box(TEAL, [7.95, 10.65], [2.7, 2.82], [-3.9, -1.35]);
  return new Mover(
    lift.mesh(material),
    LIFT_PERIOD_SECONDS,
    (phase) => TERRACE_HEIGHT * (MathUtils.smoothstep(phase, 0.22, 0.48) - MathUtils.smoothstep(phase, 0.72, 1)),
  );
}
