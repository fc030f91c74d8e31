export type { Obstacle } from './body.js';
export { NearfaceCamera } from './camera.js';
export { MeshPhysics } from './mesh-physics.js';
