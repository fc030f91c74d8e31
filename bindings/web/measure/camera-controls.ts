// camera-controls, made ready to run in Node.

import exported from 'camera-controls';
import * as THREE from 'three';

// Node loads its CommonJS build, in which the class is one level down.
export const CameraControls = exported.default;

// It makes a DOMRect even when it has no element.
Object.assign(globalThis, { DOMRect: class {} });
CameraControls.install({ THREE });
