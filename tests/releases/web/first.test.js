import assert from 'node:assert/strict';

import { camera, controls, expectEyeAtTheWall, level, renderer, scene } from './game.js';

// EXAMPLE 1.1/docs/web.md:15
expectEyeAtTheWall(frame);

// EXAMPLE 1.1/docs/web.md:39
for (let count = 0; count < 120; count++) frame(1 / 60);
assert.ok(Math.hypot(rig.placement.shoulder.x, rig.placement.shoulder.z) > 0.49);
