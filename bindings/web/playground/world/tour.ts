import type { Stop } from './level.js';

/** A loop through the courtyard. At a yaw of 0 the camera is south of the character, and at 90 east. */
export function courtyardTour(lift: Record<'liftWaitsAtTop' | 'liftWaitsAtBottom', () => boolean>): Stop[] {
  return [
    { x: -13.8, z: 7, yaw: 42, pitch: 10, caption: 'Pillars pass between the camera and the character' },
    { x: -13.8, z: 1.5, yaw: 52, pitch: 10 },
    { x: -15.3, z: -2, yaw: -14, pitch: 12, caption: 'The view grazes a wall' },
    { x: -15.3, z: -8, yaw: -24, pitch: 12 },
    { x: -12, z: -12.4, yaw: -60, pitch: 14 },
    { x: -6.5, z: -13.2, yaw: -104, pitch: 14, caption: 'Stairs, beside a wall' },
    { x: 3, z: -13.2, yaw: -110, pitch: 8 },
    { x: 9.3, z: -10.5, yaw: -150, pitch: 20, caption: 'A lift, with a roof and posts' },
    { x: 9.3, z: -5, yaw: -170, pitch: 18, until: lift.liftWaitsAtTop },
    { x: 9.3, z: -2.5, yaw: -290, pitch: 12, until: lift.liftWaitsAtBottom },
    { x: 12, z: -2.2, yaw: -20, pitch: 12, caption: 'Doorways and small rooms' },
    { x: 13.5, z: -3, yaw: 0, pitch: 12 },
    { x: 13.5, z: -6, yaw: 8, pitch: 14 },
    { x: 12, z: -9.5, yaw: 70, pitch: 12 },
    { x: 7, z: -9.5, yaw: 100, pitch: 10 },
    { x: 5, z: -6.5, yaw: 165, pitch: 12 },
    { x: 5, z: -2.6, yaw: 185, pitch: 10 },
    { x: 3.5, z: -1.6, yaw: 5, pitch: 0, rest: 3, caption: 'A bystander fades, and never pushes the camera' },
    { x: 7, z: 2, yaw: 20, pitch: 14, caption: 'Foliage fades too' },
    { x: 7, z: 6.8, yaw: 25, pitch: 16 },
    { x: -5, z: 6.8, yaw: 20, pitch: 16 },
    { x: -8, z: 9, yaw: 10, pitch: 12, caption: 'Backing into a wall' },
    { x: -8, z: 13.4, yaw: 12, pitch: 12, rest: 1.5 },
    { x: -13.8, z: 12, yaw: 60, pitch: 10 },
  ];
}
