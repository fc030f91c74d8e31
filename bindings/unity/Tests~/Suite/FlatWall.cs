using System;
using Nearface.Core;

namespace Nearface.Tests
{
    /// <summary>Physics with no engine: everything from z = 2 on is solid.</summary>
    internal sealed class FlatWall : IPhysics
    {
        public const ulong Id = 0xFEDC_BA98_7654_3210;

        public QueryKinds Queries { get; set; } = QueryKinds.All;
        public PhysicsGuarantees Guarantees { get; set; }
        public QueryKinds Asked { get; private set; }
        public int Count { get; private set; }
        public Action<QueryKinds> OnQuery { get; set; }

        public Answer CastRay(in RayCast ray, out Hit hit) =>
            Travel(QueryKinds.CastRay, ray.Origin.Z, ray.Direction.Z, ray.Length, out hit);

        public Answer CastBox(in BoxCast cast, out Hit hit) =>
            Travel(QueryKinds.CastBox, Reach(cast.Shape), cast.Direction.Z, cast.Length, out hit);

        public Answer OverlapBox(in OrientedBox shape, out Hit hit) => Travel(QueryKinds.OverlapBox, Reach(shape), 0, 0, out hit);

        private static double Reach(in OrientedBox box) => box.Center.Z + Math.Abs(box.AxisX.Z) * box.HalfExtents.X
            + Math.Abs(box.AxisY.Z) * box.HalfExtents.Y + Math.Abs(box.AxisZ.Z) * box.HalfExtents.Z;

        private Answer Travel(QueryKinds kind, double start, double speed, double length, out Hit hit)
        {
            Asked |= kind;
            Count++;
            OnQuery?.Invoke(kind);
            hit = new Hit { Distance = start >= 2 ? 0 : (2 - start) / speed, Collider = Id };
            return start >= 2 || start + speed * length >= 2 ? Answer.Hit : Answer.Miss;
        }
    }
}
