// The built-in level. North is -Z, and the courtyard is 32 by 28 m.

import {
  Box3,
  ConeGeometry,
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import type { Material } from 'three';

import { Figure } from './figure.js';
import { addHouse, makeLift } from './house.js';
import type { Level } from './level.js';
import { insideMaterial, masonry, paint } from './materials.js';
import { Mover } from './mover.js';
import { BRASS, CHALK, CLAY, LEAVES, PAVING, SANDSTONE, TEAL, TIMBER, WATER } from './palette.js';
import { Shapes } from './shapes.js';
import { courtyardTour } from './tour.js';

const WATER_HEIGHT = -0.12;
const GATE_PERIOD_SECONDS = 5;

/** The paving, and the pool that is sunk into it. Returns the water. */
function addGround(stone: Shapes, plain: Shapes): Mesh {
  stone.frame(PAVING, [-17, 17], [-2, 0], [-15, 15], [-10, 0], [-10, -5]);
  stone.box(CHALK, [-10, 0], [-2, -1.2], [-10, -5]);
  for (let step = 1; step <= 3; step++) {
    plain.box(CHALK, [-0.45 * step, 0.45 - 0.45 * step], [-1.2, -0.3 * step], [-10, -5]);
  }
  plain.frame(TEAL, [-10.3, 0.3], [-0.05, 0.04], [-10.3, -4.7], [-9.97, -0.03], [-9.97, -5.03]);
  const surface = new PlaneGeometry(10, 5).rotateX(-Math.PI / 2).translate(-5, WATER_HEIGHT, -7.5);
  return new Mesh(surface, paint(WATER, { opacity: 0.7, side: DoubleSide, emissive: 0x0c3a48 }));
}

/** A wall across the east walk, with a gate that drops out of its tower. */
function addGate(stone: Shapes, plain: Shapes, material: Material): Mover {
  stone.box(CLAY, [11.6, 12.7], [0, 5.8], [1.6, 2.4]);
  stone.box(CLAY, [15.1, 16], [0, 5.8], [1.6, 2.4]);
  stone.box(CLAY, [12.7, 15.1], [2.9, 5.8], [1.6, 2.4]);
  plain.box(CHALK, [11.5, 16.1], [5.8, 6.05], [1.5, 2.5]);
  const gate = new Shapes();
  gate.box(TIMBER, [12.6, 15.2], [-0.05, 3], [1.92, 2.08]);
  for (const y of [0.2, 1.3, 2.4]) gate.box(BRASS, [12.62, 15.18], [y, y + 0.16], [1.89, 2.11]);
  return new Mover(
    gate.mesh(material),
    GATE_PERIOD_SECONDS,
    (phase) => 2.7 * (MathUtils.smoothstep(phase, 0, 0.25) - MathUtils.smoothstep(phase, 0.5, 0.8)),
  );
}

function addWalls(stone: Shapes, plain: Shapes): void {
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

/** Returns the pillars' shafts. Each is a mesh of its own, so that it can fade. */
function addColonnade(plain: Shapes): Mesh[] {
  const shafts: Mesh[] = [];
  for (let z = -8; z <= 10; z += 2.25) {
    plain.box(CHALK, [-12.32, -11.68], [0, 0.25], [z - 0.32, z + 0.32]);
    const shaft = new Shapes();
    shaft.round(CHALK, -12, [0.2, 3.35], z, 0.22, 0.19);
    shaft.round(TEAL, -12, [3.05, 3.2], z, 0.23);
    shafts.push(shaft.mesh(paint(0xffffff, { vertexColors: true })));
    plain.box(CHALK, [-12.3, -11.7], [3.3, 3.5], [z - 0.3, z + 0.3]);
  }
  plain.box(TIMBER, [-12.15, -11.85], [3.5, 3.8], [-8.7, 10.7]);
  for (let z = -8.3; z <= 10.5; z += 0.75) plain.box(TIMBER, [-16, -11.3], [3.8, 3.95], [z - 0.07, z + 0.07]);
  for (const z of [-5.75, -1.25, 3.25, 7.75]) {
    plain.box(CLAY, [-16, -15.94], [1.3, 3.3], [z - 0.55, z + 0.55]);
    plain.box(BRASS, [-16, -15.9], [3.3, 3.38], [z - 0.7, z + 0.7]);
  }
  return shafts;
}

function addGarden(plain: Shapes): Mesh[] {
  plain.round(CHALK, -3, [0, 0.55], -2, 2);
  plain.round(WATER, -3, [0.5, 0.57], -2, 1.75);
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
  scenery.frame(0xb9b877, [-300, 300], [-2, -0.05], [-300, 300], [-16.5, 16.5], [-14.5, 14.5]);
  for (let index = 0; index < 26; index++) {
    const [x, z, vary] = [Math.cos(index * 2.4), Math.sin(index * 2.4), (index * 0.618) % 1];
    scenery.lump(0x93a98c, (110 + 60 * vary) * x, 0, (110 + 60 * vary) * z, 45, 22 + 26 * vary);
    scenery.lump(LEAVES[index % 3], (29 + 8 * vary) * x, 4.5, (28 + 8 * vary) * z, 1.5, 5 + 2.5 * vary);
  }
  const mesh = scenery.mesh(new MeshLambertMaterial({ vertexColors: true, flatShading: true }));
  mesh.castShadow = mesh.receiveShadow = false;
  return mesh;
}

/** An oval round a point. */
function walkRound(figure: Figure, x: number, z: number, seconds: number): void {
  const angle = 0.7 * seconds;
  figure.position.set(x + 2 * Math.cos(angle), 0, z + 0.9 * Math.sin(angle));
  figure.rotation.y = Math.atan2(-2 * Math.sin(angle), 0.9 * Math.cos(angle));
  figure.stride(1.5 * seconds, 0.5);
}

export function courtyard(): Level {
  const [stone, plain] = [new Shapes(), new Shapes()];
  addWalls(stone, plain);
  const shafts = addColonnade(plain);
  const pillars = shafts.map((shaft) => new Group().add(shaft, new Mesh(shaft.geometry, insideMaterial)));
  addHouse(stone, plain);
  const crowns = addGarden(plain);
  const smooth = new MeshLambertMaterial({ vertexColors: true });
  const water = addGround(stone, plain);
  const [lift, gate] = [makeLift(smooth), addGate(stone, plain, smooth)];
  const fixed = [stone.mesh(masonry({ vertexColors: true })), plain.mesh(smooth)];
  const insides = fixed.map(({ geometry }) => new Mesh(geometry, insideMaterial));
  const [bystander, enemy] = [new Figure(0xf0b429), new Figure(0x7b2fbe)];

  return {
    root: new Group().add(
      ...fixed,
      ...insides,
      ...pillars,
      lift,
      gate,
      water,
      ...crowns,
      bystander,
      enemy,
      makeScenery(),
    ),
    solid: [...fixed, ...shafts, lift.mesh, gate.mesh],
    seeThrough: [...crowns, bystander, enemy],
    thin: pillars,
    start: new Vector3(-15.3, 0.001, -1),
    bounds: new Box3(new Vector3(-16, -2, -14), new Vector3(16, 8, 14)),
    movers: [lift, gate],
    enemy,
    waterHeight: WATER_HEIGHT,
    tour: courtyardTour({
      liftWaitsAtTop: () => lift.phase > 0.45 && lift.phase < 0.6,
      liftWaitsAtBottom: () => lift.phase < 0.15,
      gateHasOpened: () => gate.phase > 0.25 && gate.phase < 0.33,
    }),
    animate(seconds) {
      walkRound(bystander, 3.5, 0.4, seconds);
      walkRound(enemy, -8.6, 6, seconds);
    },
  };
}
