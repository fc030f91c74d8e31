export { NearfaceCamera } from './camera.js';
export type { Obstacle } from './mesh-copy.js';
export { MeshPhysics } from './mesh-physics.js';
