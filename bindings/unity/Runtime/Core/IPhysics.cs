using System;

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
}
