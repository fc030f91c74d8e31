import { useThree } from '@react-three/fiber';
import { useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { Ref, RefObject } from 'react';
import { Vector3 } from 'three';
import type { Object3D, Plane } from 'three';

import type { Preset, SettingValues } from '../generated/settings.js';
import type { VectorLike } from '../geometry.js';
import type { Physics } from '../physics.js';
import type { Placement } from '../placement.js';
import type { SideLock } from '../request.js';
import { Settings } from '../settings.js';
import { MeshPhysics, NearfaceCamera } from '../three/index.js';
import type { Obstacle } from '../three/index.js';
import { useLateFrame } from './frame.js';

/** A value or a ref to one. It may be missing, as it is while a model loads. */
type Given<Value> = Value | RefObject<Value | null | undefined> | null | undefined;
type Offset = VectorLike | readonly [number, number, number] | undefined;

export interface NearfaceRigProps<Collider = Obstacle> {
  /** The objects to collide with, or a `RapierPhysics` or other physics. */
  obstacles: readonly Given<Object3D>[] | Physics<Collider>;
  /** With a list of obstacles: objects that are reported for fading, and never push the camera. */
  seeThrough?: readonly Given<Object3D>[];
  /** With a list of obstacles: objects that the camera takes no notice of. */
  ignore?: readonly Given<Object3D>[];
  /** The point to keep in sight. Without this prop, it is the target of the controls that have `makeDefault`. */
  target?: Given<Object3D | VectorLike>;
  preset?: Preset;
  /** Settings that differ from the preset's. */
  settings?: Partial<SettingValues>;
  /** False hands the camera back, for a cutscene or a menu. */
  enabled?: boolean;
  /** Called on each frame, once the camera is placed and before it draws. */
  onUpdate?: (placement: Placement<Collider>) => void;
  /** Gets the NearfaceCamera, for `reset`, `shake` and the rest. */
  ref?: Ref<NearfaceCamera<Collider>>;

  // These are the members of NearfaceCamera that have the same names.
  targetOffset?: Offset;
  body?: Given<Object3D | VectorLike>;
  bodyOffset?: Offset;
  shoulder?: number;
  sideLock?: SideLock;
  focus?: Given<Object3D | VectorLike>;
  focusOffset?: Offset;
  focusRadius?: number;
  surface?: Plane | null;
  /** True unless you say otherwise, since controllers such as ecctrl steer by `camera.getWorldDirection`. */
  reportsWantedDirection?: boolean;
}

/** With `frameloop="demand"`, frames are asked for until the eye has been still for longer than the camera ever waits. */
const SETTLING_SECONDS = 1;

/** What one mounting of the component owns. */
class Mounted<Collider> {
  readonly meshes = new MeshPhysics();
  readonly rig: NearfaceCamera<Collider>;
  readonly controlsTarget = new Vector3();
  readonly #lastEye = new Vector3();
  #stillSeconds = 0;

  constructor(camera: NearfaceCamera['camera']) {
    this.rig = new NearfaceCamera(camera, this.controlsTarget, {});
  }

  isSettling(dt: number): boolean {
    const { placement, settings } = this.rig;
    const isStill = this.#lastEye.distanceTo(placement.eye) < settings.precision / 100;
    this.#lastEye.copy(placement.eye);
    this.#stillSeconds = isStill ? this.#stillSeconds + dt : 0;
    return this.#stillSeconds < SETTLING_SECONDS + Math.max(settings.holdSeconds, settings.swapBackSeconds);
  }

  dispose(): void {
    this.rig.dispose();
    this.meshes.dispose();
  }
}

/** Keeps the default camera out of walls. */
export function NearfaceRig<Collider = Obstacle>(props: NearfaceRigProps<Collider>): null {
  const camera = useThree((state) => state.camera);
  const mounted = useRef<Mounted<Collider>>(null);

  // It is made in the effect that disposes of it, because StrictMode cleans up once and then reuses memos.
  useLayoutEffect(() => {
    const made = (mounted.current = new Mounted<Collider>(camera));
    return () => {
      mounted.current = null;
      made.dispose();
    };
  }, [camera]);
  useImperativeHandle(props.ref, () => mounted.current!.rig, [camera]);

  const { preset = 'classic', settings = {} } = props;
  useLayoutEffect(() => {
    const wanted = Object.assign(new Settings(settings.unitsPerMetre).applyPreset(preset), withoutUndefined(settings));
    Object.assign(mounted.current!.rig.settings, wanted);
  }, [camera, preset, JSON.stringify(settings)]);

  useLateFrame(({ controls, invalidate }, dt) => {
    if (mounted.current === null) return;
    const { rig, controlsTarget } = mounted.current;
    const target = 'target' in props ? unwrap(props.target) : targetOf(controls, controlsTarget);
    if (props.enabled === false || target === null) return rig.release();
    rig.target = target;
    applyProps(mounted.current, props);
    rig.update(dt);
    props.onUpdate?.(rig.placement);
    if (mounted.current.isSettling(dt)) invalidate();
  });
  return null;
}

function applyProps<Collider>({ rig, meshes }: Mounted<Collider>, props: NearfaceRigProps<Collider>): void {
  const { obstacles, seeThrough = NOTHING, ignore = NOTHING } = props;
  if (Array.isArray(obstacles)) {
    fill(meshes.solid, obstacles);
    fill(meshes.seeThrough, seeThrough);
    fill(meshes.ignore, ignore);
    rig.physics = meshes as Physics as Physics<Collider>;
  } else if (
    typeof obstacles !== 'object' ||
    obstacles === null ||
    'current' in obstacles ||
    'isObject3D' in obstacles
  ) {
    throw new TypeError('obstacles must be an array of objects or refs, such as [level], or a physics object');
  } else if (seeThrough.length + ignore.length > 0) {
    throw new TypeError('seeThrough and ignore go with a list of obstacles: a physics object has its own filter');
  } else {
    rig.physics = obstacles as Physics<Collider>;
  }
  setOffset(rig.targetOffset, props.targetOffset);
  setOffset(rig.bodyOffset, props.bodyOffset);
  setOffset(rig.focusOffset, props.focusOffset);
  rig.shoulder = props.shoulder ?? 0;
  rig.sideLock = props.sideLock ?? 'none';
  rig.body = unwrap(props.body);
  rig.focus = unwrap(props.focus);
  rig.focusRadius = props.focusRadius ?? 0;
  rig.surface = props.surface ?? null;
  rig.reportsWantedDirection = props.reportsWantedDirection ?? true;
}

const NOTHING = [] as const;

function unwrap<Value extends object>(given: Given<Value>): Value | null {
  return (given && 'current' in given ? given.current : given) ?? null;
}

function fill(objects: Object3D[], given: readonly Given<Object3D>[]): void {
  let count = 0;
  for (const entry of given) {
    const object = unwrap(entry);
    if (object) objects[count++] = object;
  }
  objects.length = count;
}

function setOffset(vector: Vector3, offset: Offset): void {
  if (offset === undefined) vector.set(0, 0, 0);
  else if ('x' in offset) vector.copy(offset);
  else vector.fromArray(offset);
}

function withoutUndefined(values: object): object {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** OrbitControls and camera-controls. There are none for the first frames, since drei sets them in an effect. */
function targetOf(controls: unknown, out: Vector3): Vector3 | null {
  if (!controls) return null;
  const { target, getTarget } = controls as { target?: Vector3; getTarget?: (out: Vector3, end: boolean) => Vector3 };
  const point = getTarget?.call(controls, out, false) ?? target;
  if (!point) throw new TypeError('the default controls have no target, so NearfaceRig needs its target prop');
  return point;
}
