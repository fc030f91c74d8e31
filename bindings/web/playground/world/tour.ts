import type { Stop } from './level.js';

type Cues = Record<'liftWaitsAtTop' | 'liftWaitsAtBottom' | 'gateHasOpened', () => boolean>;

/** A loop through the courtyard. At a yaw of 0 the camera is south of the character, and at 90 east. */
export function courtyardTour(cues: Cues): Stop[] {
  return [
    { x: -15.3, z: -3, yaw: -14, pitch: 12, caption: 'The view grazes a wall' },
    { x: -15.3, z: -8, yaw: -24, pitch: 12 },
    { x: -12, z: -12.4, yaw: -60, pitch: 14 },
    { x: -6.5, z: -13.2, yaw: -104, pitch: 14, caption: 'Stairs, beside a wall' },
    { x: 3, z: -13.2, yaw: -110, pitch: 8 },
    { x: 9.3, z: -10.5, yaw: -150, pitch: 20, caption: 'A lift, with a roof and posts' },
    { x: 9.3, z: -5, yaw: -170, pitch: 18, until: cues.liftWaitsAtTop },
    { x: 9.3, z: -2.5, yaw: -290, pitch: 12, until: cues.liftWaitsAtBottom },
    { x: 12, z: -2.2, yaw: -20, pitch: 12, caption: 'Doorways and small rooms' },
    { x: 13.5, z: -3, yaw: 0, pitch: 12 },
    { x: 13.5, z: -6, yaw: 8, pitch: 14 },
    { x: 12, z: -9.5, yaw: 70, pitch: 12 },
    { x: 7, z: -9.5, yaw: 100, pitch: 10 },
    { x: 5, z: -6.5, yaw: 165, pitch: 12 },
    { x: 5, z: -2.6, yaw: 185, pitch: 10 },
    { x: 0.9, z: -3, yaw: 70, pitch: 14, caption: 'A pool: the camera stays above the water' },
    { x: 0.9, z: -7.5, yaw: 0, pitch: 14 },
    { x: -7.5, z: -7.5, yaw: 90, pitch: 6 },
    { x: -7.5, z: -7.5, yaw: 90, pitch: -16, rest: 2.5 },
    { x: 0.9, z: -7.5, yaw: -60, pitch: 14 },
    { x: 0.9, z: -3, yaw: -20, pitch: 12 },
    { x: 3.5, z: -1.6, yaw: 5, pitch: 0, rest: 3, caption: 'A bystander fades, and never pushes the camera' },
    { x: 9, z: 0.2, yaw: -90, pitch: 14 },
    { x: 13.9, z: 0.6, yaw: -180, pitch: 10, until: cues.gateHasOpened, caption: 'A gate closes behind the character' },
    { x: 13.9, z: 4.2, yaw: -180, pitch: 8, rest: 2 },
    { x: 13, z: 6.8, yaw: 80, pitch: 14 },
    { x: 7, z: 6.8, yaw: 25, pitch: 16, caption: 'Foliage fades too' },
    { x: -5, z: 6.8, yaw: 20, pitch: 16 },
    { x: -6, z: 11, yaw: 20, pitch: 12, lockOn: true, caption: 'Locked on, and backing into a wall' },
    { x: -7, z: 13.2, yaw: 12, pitch: 12, lockOn: true, rest: 2 },
    { x: -10.5, z: 13, yaw: 0, pitch: 12, lockOn: true, rest: 1 },
    { x: -13.8, z: 11.5, yaw: 40, pitch: 10 },
    { x: -13.8, z: 7, yaw: 42, pitch: 10, caption: 'Pillars fade as they pass, where the spring arm jumps' },
    { x: -13.8, z: 1.5, yaw: 52, pitch: 10 },
  ];
}
