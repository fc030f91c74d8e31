export { NearfaceRig } from './rig.js';
export type { NearfaceRigProps } from './rig.js';
