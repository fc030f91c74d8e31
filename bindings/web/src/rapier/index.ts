export { RapierPhysics } from './physics.js';
export type { RapierFilter } from './physics.js';
