import type { Object3D } from 'three';

/** The objects of the solid and see-through lists, each once. The lists are sorted out again only when they change. */
export class Roots {
  solid: Object3D[] = [];
  seeThrough: Object3D[] = [];
  all = new Set<Object3D>();

  #givenSolid: Object3D[] = [];
  #givenSeeThrough: Object3D[] = [];

  /** Calls back for each object that has joined. One that is in both lists is see-through. */
  read(solid: Object3D[], seeThrough: Object3D[], joined: (object: Object3D) => void): void {
    if (isSame(solid, this.#givenSolid) && isSame(seeThrough, this.#givenSeeThrough)) return;
    checkList('solid', solid);
    checkList('seeThrough', seeThrough);
    const all = new Set(seeThrough);
    this.seeThrough = [...all];
    for (const object of solid) all.add(object);
    this.solid = [...all].slice(this.seeThrough.length);
    for (const object of all) if (!this.all.has(object)) joined(object);
    this.all = all;
    this.#givenSolid = [...solid];
    this.#givenSeeThrough = [...seeThrough];
  }
}

function isSame(now: Object3D[], before: Object3D[]): boolean {
  if (!Array.isArray(now) || now.length !== before.length) return false;
  for (let index = 0; index < now.length; index++) if (now[index] !== before[index]) return false;
  return true;
}

export function checkList(name: string, objects: Object3D[]): void {
  if (!Array.isArray(objects)) throw new TypeError(`${name} must be an array of three.js objects`);
  for (let index = 0; index < objects.length; index++) {
    if (objects[index]?.isObject3D !== true) throw new TypeError(`${name}[${index}] is not a three.js object`);
  }
}
