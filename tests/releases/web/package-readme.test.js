import { camera, controls, expectEyeAtTheWall, level, renderer, scene } from './game.js';

// EXAMPLE 1.1/bindings/web/README.md:6
expectEyeAtTheWall(frame);
