import { NearfaceCamera } from 'nearface/three';

import { camera, controls, expectEyeAtTheWall, level, renderer } from './game.js';

const dt = 1 / 60;
// EXAMPLE 1.1/README.md:69
expectEyeAtTheWall(renderer.render);
