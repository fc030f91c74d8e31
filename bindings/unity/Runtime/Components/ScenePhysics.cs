using System.Collections.Generic;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Answers queries from a PhysicsScene. It uses the multi-hit calls, because the single-hit ones skip what
    /// they start in and cannot see past an ignored collider.
    /// </summary>
    internal sealed class ScenePhysics : IPhysics
    {
        internal const int FirstCapacity = 16;
        internal const int LargestCapacity = 4096;
        private const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;

        private readonly List<Collider> named = new List<Collider>(128);
        private RaycastHit[] hits = new RaycastHit[FirstCapacity];
        private Collider[] overlaps = new Collider[FirstCapacity];
        private PhysicsScene scene;
        private ObstacleFilter filter;
        private Transform ignoredBody;

        public QueryKinds Queries => QueryKinds.All;

        public PhysicsGuarantees Guarantees => PhysicsGuarantees.None;

        public void Begin(PhysicsScene physicsScene, ObstacleFilter obstacles, Transform target, in Placement last)
        {
            scene = physicsScene;
            filter = obstacles;
            ignoredBody = obstacles.IgnoreTarget ? BodyOf(target) : null;

            // A result may name what an earlier frame found.
            named.Clear();
            Name(last.Blocker);
            Name(last.Occluder);
        }

        /// <summary>The collider that a result names, or null.</summary>
        public Collider Find(ulong id)
        {
            for (int i = 0; id != 0 && i < named.Count; i++)
            {
                if (IdOf(named[i]) == id)
                {
                    return named[i];
                }
            }
            return null;
        }

        public Answer CastRay(in RayCast ray, out Hit hit)
        {
            int count;
            do
            {
                count = scene.Raycast(ray.Origin.ToUnity(), ray.Direction.ToUnity(), hits, (float)ray.Length, filter.Layers, NoTriggers);
            }
            while (GrowIfFull(ref hits, count));
            return Nearest(count, ray.Length, out hit);
        }

        public Answer CastBox(in BoxCast cast, out Hit hit)
        {
            int count;
            do
            {
                count = scene.BoxCast(
                    cast.Shape.Center.ToUnity(), cast.Shape.HalfExtents.ToUnity(), cast.Direction.ToUnity(), hits,
                    cast.Shape.Rotation.ToUnity(), (float)cast.Length, filter.Layers, NoTriggers);
            }
            while (GrowIfFull(ref hits, count));
            return Nearest(count, cast.Length, out hit);
        }

        public Answer OverlapBox(in OrientedBox shape, out Hit hit)
        {
            hit = default;
            int count;
            do
            {
                count = scene.OverlapBox(
                    shape.Center.ToUnity(), shape.HalfExtents.ToUnity(), overlaps, shape.Rotation.ToUnity(), filter.Layers, NoTriggers);
                for (int i = 0; i < count; i++)
                {
                    if (Blocks(overlaps[i]))
                    {
                        hit.Collider = Name(overlaps[i]);
                        return Answer.Hit;
                    }
                }
            }
            while (GrowIfFull(ref overlaps, count));
            return count == overlaps.Length ? Answer.QueryFailed : Answer.Miss;
        }

        // A full buffer may lack any hit, even the nearest, so the query is made again with more room.
        private static bool GrowIfFull<T>(ref T[] buffer, int count)
        {
            if (count < buffer.Length || count >= LargestCapacity)
            {
                return false;
            }
            buffer = new T[count * 4];
            return true;
        }

        // The target is often a head or a pivot deep inside the character.
        private static Transform BodyOf(Transform target)
        {
            Transform body = null;
            for (Transform part = target; part != null; part = part.parent)
            {
                if (part.TryGetComponent(out CharacterController _))
                {
                    return part;
                }
                if (body == null && part.TryGetComponent(out Rigidbody _))
                {
                    body = part;
                }
            }
            return body != null ? body : target;
        }

        // The hash code is the instance id in every version of Unity, while GetInstanceID is being removed.
        private static ulong IdOf(Collider collider) => (ulong)(uint)collider.GetHashCode() + 1;

        private Answer Nearest(int count, double length, out Hit hit)
        {
            hit = default;
            if (count == hits.Length)
            {
                return Answer.QueryFailed;
            }
            int nearest = -1;
            for (int i = 0; i < count; i++)
            {
                if ((nearest < 0 || hits[i].distance < hits[nearest].distance) && Blocks(hits[i].collider))
                {
                    nearest = i;
                }
            }
            if (nearest < 0)
            {
                return Answer.Miss;
            }
            // The length was rounded to a float, so a hit at its very end may lie past the real one.
            hit.Distance = System.Math.Min(hits[nearest].distance, length);
            hit.Collider = Name(hits[nearest].collider);
            return Answer.Hit;
        }

        private bool Blocks(Collider collider) =>
            !(ignoredBody != null && collider.transform.IsChildOf(ignoredBody)) && !filter.IgnoredColliders.Contains(collider);

        private ulong Name(Collider collider)
        {
            if (collider == null)
            {
                return 0;
            }
            named.Add(collider);
            return IdOf(collider);
        }
    }
}
