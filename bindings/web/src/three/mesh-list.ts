import type { Mesh } from 'three';

import { MeshBodies } from './body.js';
import type { Body } from './body.js';
import { overlap } from './bounds.js';

const bodiesOfMeshes = new WeakMap<Mesh, MeshBodies>();

/**
 * The meshes found on this frame. An update's queries all lie round the boom, so the bodies there are picked out once
 * for many queries. Its arrays never shrink, since growing them again would allocate.
 */
export class MeshList {
  count = 0;
  /** The bodies in the region. Only the first `nearbyCount` are in use. */
  readonly nearby: (Body | null)[] = [];
  nearbyCount = 0;

  readonly #meshes: (MeshBodies | null)[] = [];
  readonly #region = new Float64Array(6);
  #hasRegion = false;

  add(mesh: Mesh): void {
    let bodies = bodiesOfMeshes.get(mesh);
    if (bodies === undefined) bodiesOfMeshes.set(mesh, (bodies = new MeshBodies(mesh)));
    bodies.refresh();
    this.#meshes[this.count++] = bodies;
  }

  clear(): void {
    while (this.count > 0) this.#meshes[--this.count] = null;
    this.#forgetRegion();
  }

  /** Makes sure that `nearby` has every body that overlaps these bounds. */
  cover(reach: Float64Array): void {
    const region = this.#region;
    let isCovered = this.#hasRegion;
    for (let axis = 0; isCovered && axis < 3; axis++) {
      isCovered = Math.abs(reach[axis] - region[axis]) + reach[3 + axis] <= region[3 + axis];
    }
    if (isCovered) return;

    this.#forgetRegion();
    // Wide enough for the same query, turned any way about either of its ends.
    const half = 3 * Math.sqrt(reach[3] * reach[3] + reach[4] * reach[4] + reach[5] * reach[5]);
    for (let axis = 0; axis < 3; axis++) {
      region[axis] = reach[axis];
      region[3 + axis] = half;
    }
    this.#hasRegion = true;
    for (let index = 0; index < this.count; index++) {
      const { bodies, count, bounds, boundsOfEach } = this.#meshes[index]!;
      if (!overlap(region, bounds, 0)) continue;
      for (let instance = 0; instance < count; instance++) {
        if (overlap(region, boundsOfEach, 6 * instance)) this.nearby[this.nearbyCount++] = bodies[instance];
      }
    }
  }

  #forgetRegion(): void {
    while (this.nearbyCount > 0) this.nearby[--this.nearbyCount] = null;
    this.#hasRegion = false;
  }
}
