import assert from 'node:assert/strict';

import { camera, controls, expectEyeAtTheWall, foliage, hero, level, renderer, scene } from './game.js';

// EXAMPLE 1.1/docs/web.md:66
expectEyeAtTheWall(frame);
assert.ok(foliage.material.opacity < 0.21);
