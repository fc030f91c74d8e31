// Times nearface beside camera-controls' collision test. They take turns on one mesh, to which camera-controls gets a BVH.

import { PRESETS, Settings } from 'nearface';
import { NearfaceCamera } from 'nearface/three';
import * as THREE from 'three';
import { MeshBVH, acceleratedRaycast } from 'three-mesh-bvh';

import { CameraControls } from './camera-controls.js';
import { readLevel, readShots, setLens } from './inputs.js';
import type { Shot } from './inputs.js';

const ROUNDS = 15;

interface Contestant {
  name: string;
  camera: THREE.PerspectiveCamera;
  /** Moves the wanted pose to a shot. It is not timed. */
  pose(shot: Shot): void;
  collide(shot: Shot): unknown;
}

/** Its collision is one protected method: four rays, and nothing of its orbiting or damping. */
class CollisionOfControls extends CameraControls {
  collide(): number {
    return this._collisionTest();
  }

  refreshLens(): void {
    this._updateNearPlaneCorners();
  }
}

function cameraControls(level: THREE.Mesh): Contestant {
  const camera = new THREE.PerspectiveCamera();
  const controls = new CollisionOfControls(camera);
  controls.colliderMeshes = [level];
  return {
    name: 'camera-controls',
    camera,
    pose({ eye, target }) {
      void controls.setLookAt(eye.x, eye.y, eye.z, target.x, target.y, target.z);
      controls.refreshLens();
    },
    collide: () => controls.collide(),
  };
}

function nearface(level: THREE.Mesh, preset: (typeof PRESETS)[number]): Contestant {
  const camera = new THREE.PerspectiveCamera();
  const rig = new NearfaceCamera(camera, new THREE.Vector3(), [level], new Settings().applyPreset(preset));
  return {
    name: `nearface, ${preset}`,
    camera,
    pose(shot) {
      if (shot.dt === 0) rig.reset();
      camera.position.copy(shot.eye);
      camera.lookAt(shot.target);
      rig.target = shot.target;
      rig.shoulder = shot.shoulder;
    },
    collide: (shot) => rig.update(shot.dt),
  };
}

/** Each frame's time in microseconds, less the clock's own. */
function play(contestant: Contestant, shots: Shot[]): number[] {
  return shots.map((shot, index) => {
    setLens(contestant.camera, shot, shots[index - 1]);
    contestant.pose(shot);
    const before = performance.now();
    const started = performance.now();
    contestant.collide(shot);
    return 1000 * (performance.now() - started - (started - before));
  });
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

const [job] = process.argv.slice(2);
const shots = readShots(job);
const level = new THREE.Mesh(readLevel(job), new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));
level.geometry.boundsTree = new MeshBVH(level.geometry);
level.raycast = acceleratedRaycast;
// It lets camera-controls' private Raycaster take the BVH's fastest path.
THREE.Raycaster.prototype.firstHitOnly = true;

const contestants = [cameraControls(level), ...PRESETS.map((preset) => nearface(level, preset))];
const rounds = Array.from({ length: ROUNDS }, () => contestants.map((contestant) => play(contestant, shots)));
// A frame's median over the rounds leaves out other processes, and collections of camera-controls' garbage.
const times = contestants.map(
  (_, who) => shots.reduce((sum, _, frame) => sum + median(rounds.map((round) => round[who][frame])), 0) / shots.length,
);
contestants.forEach(({ name }, who) => {
  const ratio = (times[who] / times[0]).toFixed(2);
  console.log(`${name.padEnd(20)} ${times[who].toFixed(1).padStart(6)} µs a frame, ${ratio} times camera-controls`);
});
