import { Box3, Quaternion, Vector3 } from 'three';
import type { Mesh, Object3D } from 'three';

import type { Settings } from '../settings.js';

// In metres. What is as long as the shortest body is a whole one, so that whatever holds it is a vehicle or a room.
const SHORTEST_BODY = 1.2;
const TALLEST_BODY = 2.6;
const THICKEST_BODY = 1.2;
/** How far outside its body's meshes a game may put the head. */
const LONGEST_NECK = 0.4;
/** Enough of a mesh's vertices to tell a body from a room. */
const SAMPLES = 200;

/** Finds the character to which a followed object belongs, since a game may follow just its head. */
export class CharacterFinder {
  #target: Object3D | null = null;
  #character: Object3D | null = null;
  #parent: Object3D | null = null;
  #objectCount = 0;
  #metre = 0;

  find(target: Object3D, listed: readonly Object3D[], settings: Settings): Object3D {
    const metre = settings.unitsPerMetre * settings.characterScale;
    // A model that is still loading has no size yet, so look again when there is more or less of it.
    const isKnown =
      target === this.#target &&
      metre === this.#metre &&
      target.parent === this.#parent &&
      countObjects(this.#character!) === this.#objectCount;
    if (!isKnown) {
      this.#character = climb(target, listed, metre);
      this.#target = target;
      this.#metre = metre;
      this.#parent = target.parent;
      this.#objectCount = countObjects(this.#character);
    }
    return this.#character!;
  }
}

function climb(target: Object3D, listed: readonly Object3D[], metre: number): Object3D {
  let character = target;
  // A list may be a scene's children, with the character among them. A lone listed object is the level.
  for (let { parent } = target; parent !== null && !listed.every((root) => root === parent); parent = parent.parent) {
    // A skeleton is one body at any size, and its meshes are beside its first bone.
    const isSkeleton = 'isBone' in parent || ('isBone' in character && parent.children.every(isSkinOrBone));
    if ('isScene' in parent || (!isSkeleton && !isRestOfBody(character, parent, target, metre))) break;
    character = parent;
  }
  return character;
}

/** A skinned mesh, a bone, or a group of nothing else. */
function isSkinOrBone(object: Object3D): boolean {
  return (
    'isSkinnedMesh' in object || 'isBone' in object || (!('isMesh' in object) && object.children.every(isSkinOrBone))
  );
}

function isRestOfBody(part: Object3D, whole: Object3D, head: Object3D, metre: number): boolean {
  if (boundsOf(part, head, SHORTEST_BODY * metre) === null) return false;
  const bounds = boundsOf(whole, head, TALLEST_BODY * metre);
  if (bounds === null || bounds.isEmpty()) return bounds !== null;
  const isThin = Math.min(...bounds.getSize(new Vector3())) < THICKEST_BODY * metre;
  return isThin && bounds.distanceToPoint(new Vector3()) < LONGEST_NECK * metre;
}

/** All that is at or below an object, along its axes and measured from the head. Null if a side is `tooLong`. */
function boundsOf(root: Object3D, head: Object3D, tooLong: number): Box3 | null {
  const [bounds, point, origin] = [new Box3(), new Vector3(), head.getWorldPosition(new Vector3())];
  const unturn = root.getWorldQuaternion(new Quaternion()).invert();
  const fits = (object: Object3D): boolean => {
    if ('isCamera' in object) return true;
    if ('isInstancedMesh' in object || 'isBatchedMesh' in object) return false;
    object.updateWorldMatrix(false, false, true);
    const mesh = object as Mesh;
    const count = mesh.isMesh && mesh.geometry.attributes.position?.array ? mesh.geometry.attributes.position.count : 0;
    for (let vertex = 0; vertex < count; vertex += Math.ceil(count / SAMPLES)) {
      point.fromBufferAttribute(mesh.geometry.attributes.position, vertex);
      bounds.expandByPoint(point.applyMatrix4(object.matrixWorld).sub(origin).applyQuaternion(unturn));
    }
    return Math.max(...bounds.getSize(point)) < tooLong && object.children.every(fits);
  };
  return fits(root) ? bounds : null;
}

function countObjects({ children }: Object3D): number {
  let count = 1;
  for (let index = 0; index < children.length; index++) count += countObjects(children[index]);
  return count;
}
