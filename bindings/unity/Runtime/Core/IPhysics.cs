using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>
    /// A scene to query. Filtering is yours: leave out triggers and the followed character. Queries run on the
    /// calling thread. An exception from one is rethrown by the call that asked.
    /// </summary>
    public interface IPhysics
    {
        /// <summary>Which queries may be called. The sweep needs overlaps, and the ray methods need rays.</summary>
        QueryKinds Queries { get; }

        /// <summary>What may go unchecked, to save queries. None is safe on every engine.</summary>
        PhysicsGuarantees Guarantees { get; }

        /// <summary>Finds the nearest hit along a ray.</summary>
        Answer CastRay(in RayCast ray, out Hit hit);

        /// <summary>Finds the nearest hit of a moving box.</summary>
        Answer CastBox(in BoxCast cast, out Hit hit);

        /// <summary>Finds any one collider that touches a box.</summary>
        Answer OverlapBox(in OrientedBox shape, out Hit hit);
    }

    /// <summary>
    /// A scene with a second set of colliders, such as foliage, that are faded and never push the camera. The other
    /// queries must leave them out. Add <see cref="QueryKinds.OverlapSeeThrough"/> to Queries.
    /// </summary>
    public interface ISeeThroughPhysics : IPhysics
    {
        /// <summary>Writes your names for the see-through colliders that touch a box, as many as fit.</summary>
        Answer OverlapSeeThrough(in OrientedBox shape, Span<ulong> colliders, out int count);
    }

    [Flags]
    public enum QueryKinds
    {
        None = 0,
        CastRay = 1,
        CastBox = 2,
        OverlapBox = 4,

        /// <summary>The three queries of IPhysics.</summary>
        All = CastRay | CastBox | OverlapBox,

        /// <summary>Only an ISeeThroughPhysics can offer it.</summary>
        OverlapSeeThrough = 8,
    }

    [Flags]
    public enum PhysicsGuarantees
    {
        None = 0,

        /// <summary>Box casts are never late or early, never miss, and report a start in contact as a hit at 0.</summary>
        ExactCast = 1,

        /// <summary>Box overlaps see everything that a cast or a ray would.</summary>
        ExactOverlap = 2,

        /// <summary>Box casts may be late or miss, but do not round their distance down.</summary>
        FineCast = 4,
    }

    public enum Answer
    {
        Miss = 0,
        Hit = 1,

        /// <summary>The scene could not be queried. This never lets the camera move out.</summary>
        QueryFailed = 2,
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        /// <summary>How far the ray or box travelled: not a fraction, and not the contact point's distance.</summary>
        public double Distance;

        /// <summary>Your name for the collider, or 0.</summary>
        public ulong Collider;
    }
}
