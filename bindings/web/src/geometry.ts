/** Anything with x, y and z, such as a vector of three.js, Rapier or Babylon.js. */
export interface VectorLike {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A position or direction in your own axes and units. */
export class Vector {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: VectorLike): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }
}

/** A unit quaternion. w is the real part. */
export class Rotation {
  x = 0;
  y = 0;
  z = 0;
  w = 1;
}

/** A box. Its orientation is given twice: use whichever form your engine takes. */
export class Box {
  readonly center = new Vector();
  /** Half of its size along each of its own axes. */
  readonly halfExtents = new Vector();
  readonly axisX = new Vector().set(1, 0, 0);
  readonly axisY = new Vector().set(0, 1, 0);
  readonly axisZ = new Vector().set(0, 0, 1);
  /** Takes the world's axes to the box's. */
  readonly rotation = new Rotation();
}

/** A line segment to test against the scene. */
export class Ray {
  readonly origin = new Vector();
  /** A unit vector. */
  readonly direction = new Vector();
  length = 0;
}

/** A box that moves in a straight line without turning. */
export class BoxCast {
  /** The box where it starts. */
  readonly shape = new Box();
  /** A unit vector. */
  readonly direction = new Vector();
  length = 0;
}

/** A sphere that moves in a straight line. */
export class SphereCast {
  /** Its middle, where it starts. */
  readonly center = new Vector();
  radius = 0;
  /** A unit vector. */
  readonly direction = new Vector();
  length = 0;
}
