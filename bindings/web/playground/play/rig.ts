import type { Preset } from 'nearface';

/** What both cameras are asked for. Lengths are in metres, and the field of view is vertical, in degrees. */
export class Rig {
  distance = 4;
  shoulder = 0;
  near = 0.3;
  fov = 55;
  aspect = 4 / 3;
}

/** A preset leaves the boom to the game. These are what games of each kind would ask for. */
export const PRESET_RIGS: Record<Preset, Partial<Rig>> = {
  classic: { distance: 4, shoulder: 0 },
  adventure: { distance: 4, shoulder: 0 },
  shooter: { distance: 3, shoulder: 0.6 },
  vehicle: { distance: 7, shoulder: 0 },
};
