// The built-in level. North is -Z, and the courtyard is 32 by 28 m.

import { ConeGeometry, Group, MathUtils, Mesh, MeshLambertMaterial, Vector3 } from 'three';

import { Figure } from './figure.js';
import type { Level } from './level.js';
import { insideMaterial, masonry, paint } from './materials.js';
import { Shapes } from './shapes.js';
import { courtyardTour } from './tour.js';

const PAVING = 0xd9c7a8;
const SANDSTONE = 0xe6be8c;
const CLAY = 0xd58a64;
const CHALK = 0xf5ecdb;
const TEAL = 0x2c7f86;
const TIMBER = 0x7a5238;
const BRASS = 0xe0a83e;
const LEAVES = [0x5f9e4d, 0x7db356, 0x4a8a52];

const TERRACE_HEIGHT = 3.6;
const LIFT_PERIOD_SECONDS = 8;

function addWalls(stone: Shapes, plain: Shapes): void {
  stone.box(PAVING, [-17, 17], [-1, 0], [-15, 15]);
  for (const side of [-1, 1]) {
    stone.box(SANDSTONE, [16 * side, 17 * side], [0, 4.6], [-14, 14]);
    stone.box(SANDSTONE, [-17, 17], [0, 4.6], [14 * side, 15 * side]);
    plain.box(CHALK, [15.88 * side, 17.1 * side], [4.6, 4.85], [-13.88, 13.88]);
    plain.box(CHALK, [-17.1, 17.1], [4.6, 4.85], [13.88 * side, 15.1 * side]);
    plain.box(TEAL, [15.96 * side, 16.1 * side], [0, 0.7], [-14, 14]);
    plain.box(TEAL, [-15.96, 15.96], [0, 0.7], [13.96 * side, 14.1 * side]);
    for (const end of [-1, 1]) {
      stone.box(CLAY, [16.02 * side, 19.5 * side], [0, 8], [14.02 * end, 17.5 * end]);
      plain.add(TEAL, new ConeGeometry(3, 2.4, 4).rotateY(Math.PI / 4).translate(17.76 * side, 9.2, 15.76 * end));
    }
  }
}

function addColonnade(plain: Shapes): void {
  for (let z = -8; z <= 10; z += 2.25) {
    plain.box(CHALK, [-12.32, -11.68], [0, 0.25], [z - 0.32, z + 0.32]);
    plain.round(CHALK, -12, [0.25, 3.3], z, 0.22, 0.19);
    plain.round(TEAL, -12, [3.05, 3.2], z, 0.23);
    plain.box(CHALK, [-12.3, -11.7], [3.3, 3.5], [z - 0.3, z + 0.3]);
  }
  plain.box(TIMBER, [-12.15, -11.85], [3.5, 3.8], [-8.7, 10.7]);
  for (let z = -8.3; z <= 10.5; z += 0.75) plain.box(TIMBER, [-16, -11.3], [3.8, 3.95], [z - 0.07, z + 0.07]);
  for (const z of [-5.75, -1.25, 3.25, 7.75]) {
    plain.box(CLAY, [-16, -15.94], [1.3, 3.3], [z - 0.55, z + 0.55]);
    plain.box(BRASS, [-16, -15.9], [3.3, 3.38], [z - 0.7, z + 0.7]);
  }
}

function addHouse(stone: Shapes, plain: Shapes): void {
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
function makeLift(): Shapes {
  const lift = new Shapes();
  lift.box(TEAL, [8, 10.6], [-4, -0.1], [-3.94, -1.4]);
  lift.box(BRASS, [7.98, 10.62], [-0.1, 0.02], [-3.94, -1.38]);
  for (const x of [8.1, 10.5]) for (const z of [-3.8, -1.5]) lift.round(TIMBER, x, [0, 2.7], z, 0.06);
  lift.box(TEAL, [7.95, 10.65], [2.7, 2.82], [-3.9, -1.35]);
  return lift;
}

function addGarden(plain: Shapes): Mesh[] {
  plain.round(CHALK, -3, [0, 0.55], -2, 2);
  plain.round(0x58bccb, -3, [0.5, 0.57], -2, 1.75);
  plain.round(CHALK, -3, [0.5, 1.5], -2, 0.3, 0.16);
  plain.round(CHALK, -3, [1.5, 1.75], -2, 0.2, 0.8);
  plain.lump(BRASS, -3, 2, -2, 0.26);
  for (const z of [4.2, 9.4]) plain.box(0x86ab5c, [-6, 12], [0, 0.04], [z - 1.3, z + 1.3]);

  const trees = [
    [9.5, 4.2],
    [4, 4.4],
    [-2, 4.1],
    [10.5, 9.4],
    [6, 9.5],
    [1.5, 9.2],
    [-3.5, 9.5],
  ];
  return trees.map(([x, z], index) => {
    plain.round(TIMBER, x, [0, 1.9], z, 0.13, 0.09);
    const crown = new Shapes();
    crown.lump(LEAVES[index % 3], x, 2.75, z, 1.15, 1);
    for (let bough = 0; bough < 4; bough++) {
      const angle = 1.6 * bough + index;
      const color = LEAVES[(index + bough) % 3];
      crown.lump(color, x + 0.85 * Math.cos(angle), 2.1 + 0.14 * bough, z + 0.85 * Math.sin(angle), 0.72, 0.6);
    }
    return crown.mesh(paint(0xffffff, { vertexColors: true, flatShading: true }));
  });
}

/** Beyond the walls, where neither the character nor the camera goes. */
function makeScenery(): Mesh {
  const scenery = new Shapes();
  scenery.box(0xb9b877, [-300, 300], [-2, -0.05], [-300, 300]);
  for (let index = 0; index < 26; index++) {
    const [x, z, vary] = [Math.cos(index * 2.4), Math.sin(index * 2.4), (index * 0.618) % 1];
    scenery.lump(0x93a98c, (110 + 60 * vary) * x, 0, (110 + 60 * vary) * z, 45, 22 + 26 * vary);
    scenery.lump(LEAVES[index % 3], (29 + 8 * vary) * x, 4.5, (28 + 8 * vary) * z, 1.5, 5 + 2.5 * vary);
  }
  const mesh = scenery.mesh(new MeshLambertMaterial({ vertexColors: true, flatShading: true }));
  mesh.castShadow = mesh.receiveShadow = false;
  return mesh;
}

export function courtyard(): Level {
  const [stone, plain] = [new Shapes(), new Shapes()];
  addWalls(stone, plain);
  addColonnade(plain);
  addHouse(stone, plain);
  const crowns = addGarden(plain);
  const smooth = new MeshLambertMaterial({ vertexColors: true });
  const lift = makeLift().mesh(smooth);
  const solid = [stone.mesh(masonry({ vertexColors: true })), plain.mesh(smooth), lift];
  const insides = solid.map(({ geometry }) => new Mesh(geometry, insideMaterial));
  const bystander = new Figure(0xe2557b);

  let liftPhase = 0;
  return {
    root: new Group().add(...solid, ...insides, ...crowns, bystander, makeScenery()),
    solid,
    seeThrough: [...crowns, bystander],
    start: new Vector3(-13.8, 0, 9),
    bottom: -10,
    tour: courtyardTour({
      liftWaitsAtTop: () => liftPhase > 0.45 && liftPhase < 0.6,
      liftWaitsAtBottom: () => liftPhase < 0.15,
    }),
    animate(seconds) {
      liftPhase = (seconds / LIFT_PERIOD_SECONDS) % 1;
      const height = MathUtils.smoothstep(liftPhase, 0.22, 0.48) - MathUtils.smoothstep(liftPhase, 0.72, 1);
      lift.position.y = insides[2].position.y = TERRACE_HEIGHT * height;

      const angle = 0.7 * seconds;
      bystander.position.set(3.5 + 2 * Math.cos(angle), 0, 0.4 + 0.9 * Math.sin(angle));
      bystander.rotation.y = Math.atan2(-2 * Math.sin(angle), 0.9 * Math.cos(angle));
      bystander.stride(1.5 * seconds, 0.5);
    },
  };
}
