// Runs the manual's React Three Fiber examples from the tarball, under StrictMode, in Chromium.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { PRESETS } from 'nearface';

import { bundledInChromium, example, install, pinned, project, run } from '../support/project.js';
import { assertNear, eyeAtWall } from '../support/scenes.js';

/** `show` mounts a scene, and `play` draws frames of a sixtieth of a second, however slow the machine is. */
const STAGE = `
import * as Fiber from '@react-three/fiber';
import * as React from 'react';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';

const page = createRoot(document.body.appendChild(document.createElement('div')));
let [state, time] = [null, 0];
const pause = () => new Promise((resolve) => setTimeout(resolve, 10));

function Ready({ then }) {
  state = Fiber.useThree().get;
  React.useEffect(then, [then]);
}
const show = (scene, frameloop = 'never') =>
  new Promise((resolve) =>
    page.render(
      <React.StrictMode>
        <Fiber.Canvas
          frameloop={frameloop} flat gl={{ antialias: false }} style={{ width: 64, height: 36 }}
          camera={{ fov: 60, near: 0.3, position: [0, 0, 4] }}
        >
          <React.StrictMode>
            <React.Suspense>{scene}<Ready then={() => void resolve()} /></React.Suspense>
          </React.StrictMode>
        </Fiber.Canvas>
      </React.StrictMode>,
    ),
  ).then(pause);
function play(frames, each) {
  for (let count = 0; count < frames; count++) {
    Fiber.advance((time += 1 / 60), true, state());
    each?.();
  }
}
function middlePixel() {
  const [gl, pixel] = [state().gl.getContext(), new Uint8Array(4)];
  gl.readPixels(32, 18, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel.subarray(0, 3)];
}
const drawnZ = () => state().camera.getWorldPosition(new THREE.Vector3()).z;
const Block = ({ color, size, ...rest }) => (
  <mesh {...rest}><boxGeometry args={size} /><meshBasicMaterial color={color} /></mesh>
);
const Level = (props) => <Block color="red" size={[40, 40, 1]} position-z={2.5} {...props} />;
const Hero = () => <Block color="lime" size={[0.5, 0.5, 0.5]} />;
`;

test('it installs beside drei, @react-three/rapier and ecctrl', () => {
  const reactDom = pinned('react').replace('react', 'react-dom');
  const own = ['three', 'react', '@types/react', '@types/three', '@react-three/fiber'].map(pinned);
  install(...own, reactDom, '@react-three/drei@10.7.9', '@react-three/rapier@2.2.0', 'ecctrl@2.0.2');
  assert.match(run('npm', 'ls', 'nearface', '@react-three/drei'), /drei@[^]*nearface@/);
});

test('its props are typed', () => {
  const source = `
    import { useRapier } from '@react-three/rapier';
    import { RapierPhysics } from 'nearface/rapier';
    import { NearfaceRig } from 'nearface/react';
    import type { NearfaceCamera } from 'nearface/three';
    import { useRef } from 'react';
    import type { Group } from 'three';
    const [level, rig, { rapier, world }] = [useRef<Group>(null), useRef<NearfaceCamera>(null), useRapier()];
    <NearfaceRig ref={rig} obstacles={[level]} target={level} onUpdate={({ blocker }) => blocker?.object.name} />;
    <NearfaceRig obstacles={new RapierPhysics(rapier, world)} onUpdate={({ blocker }) => blocker?.isSensor()} />;
    // @ts-expect-error There is no such setting.
    <NearfaceRig obstacles={[]} settings={{ release: 1 }} />;
  `;
  writeFileSync(join(project, 'typed.tsx'), source);
  const options = '--noEmit --strict --skipLibCheck --module preserve --target es2022 --jsx react-jsx'.split(' ');
  run(resolve('node_modules/.bin/tsc'), ...options, 'typed.tsx');
});

test('the first example draws the hero, and the wall once the rig is gone', async () => {
  const outcome = await bundledInChromium(`${STAGE}${example('function Game')}
    globalThis.outcome = (async () => {
      await show(<Game />);
      while (!state().controls) await pause();
      play(2);
      const withRig = middlePixel();
      await show(<Level />);
      play(1);
      return [...withRig, ...middlePixel()];
    })();`);
  assert.deepEqual(outcome, [0, 255, 0, 255, 0, 0]);
});

test('the rig follows what moves after it, its props, a new camera, and frames on demand', async () => {
  const outcome = await bundledInChromium(`${STAGE}
    import { PerspectiveCamera } from '@react-three/drei';
    import { NearfaceRig } from 'nearface/react';
    const [wall, rig, origin] = [React.createRef(), React.createRef(), new THREE.Vector3()];
    function Mover({ z }) {
      Fiber.useFrame(() => void (wall.current.position.z = z + 0.5));
    }
    const scene = (z, props, camera) => (
      <><NearfaceRig ref={rig} obstacles={[wall]} target={origin} {...props} /><Level ref={wall} /><Mover key={z} z={z} />{camera}</>
    );
    globalThis.outcome = (async () => {
      const seen = [];
      const look = async (...parts) => {
        await show(scene(...parts));
        play(1);
        seen.push(drawnZ());
      };
      await look(3);
      await look(1);
      await look(1, { enabled: false });
      await look(1, { settings: { skin: 0.05 } });
      const first = state().camera;
      await show(scene(2, {}, <PerspectiveCamera makeDefault near={0.3} position-z={5} />));
      while (rig.current?.camera === first) await pause();
      play(1);
      seen.push(drawnZ(), first.getWorldPosition(new THREE.Vector3()).z);

      await show(scene(9, {}, <PerspectiveCamera makeDefault near={0.3} position-z={5} />), 'demand');
      state().invalidate();
      const frame = () => new Promise(requestAnimationFrame);
      while (state().internal.frames > 0) await frame();
      return [...seen, drawnZ()];
    })();`);
  const expected = [eyeAtWall(3), eyeAtWall(1), 4, eyeAtWall(1) - 0.04, eyeAtWall(2), 4, 5];
  expected.forEach((z, index) => assertNear(outcome[index], z));
});

test('with ecctrl, walking forward from a wall leads away from it along the wanted view, under every preset', async () => {
  const walks = await bundledInChromium<Record<string, number>[]>(`${STAGE}${example('function Player')}
    import { Physics, RigidBody } from '@react-three/rapier';
    globalThis.outcome = (async () => {
      const walks = [];
      for (const preset of ${JSON.stringify(PRESETS)}) {
        const hero = React.createRef();
        await show(
          <Physics key={preset}>
            <RigidBody type="fixed"><Level /><Block color="gray" size={[40, 1, 40]} position-y={-1.4} /></RigidBody>
            <Player hero={hero} preset={preset} />
          </Physics>,
        );
        while (!hero.current?.body || !state().controls) await pause();
        void state().controls.setLookAt(0, 1, 4, 0, 0.5, 0, false);
        play(2); // Rapier's queries see nothing before its first step.
        let deepest = -Infinity;
        const judge = () => {
          const { camera } = state();
          for (const x of [-1, 1]) for (const y of [-1, 1]) {
            deepest = Math.max(deepest, new THREE.Vector3(x, y, -1).unproject(camera).z);
          }
        };
        // First with the back square to the wall, and then at a slant, which makes a slide worth while.
        for (const yaw of [0, 0.7]) {
          void state().controls.rotateAzimuthTo(yaw, false);
          hero.current.setMovement({ backward: true, forward: false });
          play(150, judge);
          const view = new THREE.Euler().setFromRotationMatrix(state().camera.matrixWorld, 'YXZ');
          const start = hero.current.currPos.clone();
          hero.current.setMovement({ backward: false, forward: true });
          play(60, judge);
          const { x, z } = hero.current.currPos.clone().sub(start).applyAxisAngle(THREE.Object3D.DEFAULT_UP, -yaw);
          walks.push({ preset, start: start.z, aside: x, ahead: -z, deepest, slide: Math.abs(view.y - yaw) });
        }
      }
      return walks;
    })();`);
  assert.equal(walks.length, 2 * PRESETS.length);
  for (const walk of walks) {
    const { start, ahead, aside, deepest } = walk;
    assert.ok(start > 1.6 && ahead > 1 && Math.abs(aside) < 0.15 && deepest < 2, JSON.stringify(walk));
  }
  assert.ok(
    walks.some(({ slide }) => slide > 0.3),
    `the view never slid: ${JSON.stringify(walks)}`,
  );
});
