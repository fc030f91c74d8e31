import RAPIER from '@dimforge/rapier3d-compat';

import { camera, controls, expectEyeAtTheWall, renderer, scene } from './game.js';

await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
const heroBody = world.createRigidBody(RAPIER.RigidBodyDesc.fixed());
world.createCollider(RAPIER.ColliderDesc.ball(0.5), heroBody);
world.createCollider(RAPIER.ColliderDesc.cuboid(9, 9, 0.5).setTranslation(0, 0, 2.5));

// EXAMPLE 1.1/docs/web.md:97
expectEyeAtTheWall(frame);
