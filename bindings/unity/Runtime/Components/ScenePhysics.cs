using System;
using System.Collections.Generic;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Answers queries from a PhysicsScene. It uses the multi-hit calls, because the single-hit ones skip what
    /// they start in and cannot see past an ignored collider.
    /// </summary>
    internal sealed class ScenePhysics : ISeeThroughPhysics
    {
        internal const int FirstCapacity = 16;
        internal const int LargestCapacity = 4096;
        private const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;

        // How far round the boom displaced bodies are looked for: the near plane, and a step of a fast train.
        private const float BodySearchMetres = 1.5f;

        private readonly List<Collider> named = new List<Collider>(256);
        private readonly DisplacedBodies displaced = new DisplacedBodies();
        private RaycastHit[] hits = new RaycastHit[FirstCapacity];
        private Collider[] overlaps = new Collider[FirstCapacity];
        private PhysicsScene scene;
        private ObstacleFilter filter;
        private (Transform First, Transform Second) ignoredBodies;

        public QueryKinds Queries => filter.SeeThroughLayers == 0 ? QueryKinds.All : QueryKinds.All | QueryKinds.OverlapSeeThrough;

        public PhysicsGuarantees Guarantees => PhysicsGuarantees.None;

        private int SolidLayers => filter.SolidLayers;

        public void Begin(in WantedView view, ObstacleFilter obstacles, in Placement? last)
        {
            scene = view.Scene;
            filter = obstacles;
            ignoredBodies = obstacles.IgnoreTarget ? (Character.RootOf(view.Framing.Target), Character.RootOf(view.Framing.SecondTarget)) : default;
            if (obstacles.SyncTransforms)
            {
                Physics.SyncTransforms();
            }
            FindDisplacedBodies(view.Framing.Pivot, view.Position, last?.Position ?? view.Position);

            // A result may name what an earlier frame found.
            named.Clear();
            Placement earlier = last.GetValueOrDefault();
            Name(earlier.Blocker);
            Name(earlier.Occluder);
            Name(earlier.Passing.Collider);
            foreach (FadingCollider occluder in earlier.Occluders)
            {
                Name(occluder.Collider);
            }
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
            hit = default;
            Answer answer = Answer.Miss;
            for (int pass = 0; pass < displaced.Passes && answer != Answer.QueryFailed; pass++)
            {
                DisplacedBodies.Shift shift = displaced.ShiftOf(pass);
                int count;
                do
                {
                    count = scene.Raycast(
                        shift.Move(ray.Origin.ToUnity()), shift.Turn * ray.Direction.ToUnity(), hits, (float)ray.Length, SolidLayers, NoTriggers);
                }
                while (GrowIfFull(ref hits, count));
                KeepNearest(count, pass, ray.Length, ref answer, ref hit);
            }
            return answer;
        }

        public Answer CastBox(in BoxCast cast, out Hit hit)
        {
            hit = default;
            Answer answer = Answer.Miss;
            for (int pass = 0; pass < displaced.Passes && answer != Answer.QueryFailed; pass++)
            {
                DisplacedBodies.Shift shift = displaced.ShiftOf(pass);
                int count;
                do
                {
                    count = scene.BoxCast(
                        shift.Move(cast.Shape.Center.ToUnity()), cast.Shape.HalfExtents.ToUnity(), shift.Turn * cast.Direction.ToUnity(), hits,
                        shift.Turn * cast.Shape.Rotation.ToUnity(), (float)cast.Length, SolidLayers, NoTriggers);
                }
                while (GrowIfFull(ref hits, count));
                KeepNearest(count, pass, cast.Length, ref answer, ref hit);
            }
            return answer;
        }

        public Answer OverlapBox(in OrientedBox shape, out Hit hit)
        {
            hit = default;
            Answer answer = Answer.Miss;
            for (int pass = 0; pass < displaced.Passes; pass++)
            {
                DisplacedBodies.Shift shift = displaced.ShiftOf(pass);
                int count = Overlap(
                    shift.Move(shape.Center.ToUnity()), shape.HalfExtents.ToUnity(), shift.Turn * shape.Rotation.ToUnity(), SolidLayers, NoTriggers);
                for (int i = 0; i < count; i++)
                {
                    if (Blocks(overlaps[i], pass))
                    {
                        hit.Collider = Name(overlaps[i]);
                        return Answer.Hit;
                    }
                }
                answer = count == overlaps.Length ? Answer.QueryFailed : answer;
            }
            return answer;
        }

        public Answer OverlapSeeThrough(in OrientedBox shape, Span<ulong> colliders, out int count)
        {
            int found = Overlap(
                shape.Center.ToUnity(), shape.HalfExtents.ToUnity(), shape.Rotation.ToUnity(), filter.SeeThroughLayers,
                filter.SeeThroughTriggers ? QueryTriggerInteraction.Collide : NoTriggers);
            count = 0;
            for (int i = 0; i < found && count < colliders.Length; i++)
            {
                if (!IsIgnored(overlaps[i]))
                {
                    colliders[count++] = Name(overlaps[i]);
                }
            }
            return count > 0 ? Answer.Hit : Answer.Miss;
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

        // The hash code is the instance id in every version of Unity, while GetInstanceID is being removed.
        private static ulong IdOf(Collider collider) => (ulong)(uint)collider.GetHashCode() + 1;

        private static bool IsPartOf(Collider collider, Transform body) => body != null && collider.transform.IsChildOf(body);

        private int Overlap(Vector3 center, Vector3 halfExtents, Quaternion rotation, int layers, QueryTriggerInteraction triggers)
        {
            int count;
            do
            {
                count = scene.OverlapBox(center, halfExtents, overlaps, rotation, layers, triggers);
            }
            while (GrowIfFull(ref overlaps, count));
            return count;
        }

        private void FindDisplacedBodies(Vector3 pivot, Vector3 wanted, Vector3 drawn)
        {
            displaced.Clear();
            Vector3 low = Vector3.Min(pivot, Vector3.Min(wanted, drawn)), high = Vector3.Max(pivot, Vector3.Max(wanted, drawn));

            // The solver reports bad positions, and PhysX must not see them.
            if (!float.IsFinite((wanted - pivot).magnitude))
            {
                return;
            }
            int count = Overlap((low + high) * 0.5f, (high - low) * 0.5f + Vector3.one * BodySearchMetres, Quaternion.identity, SolidLayers, NoTriggers);
            for (int i = 0; i < count; i++)
            {
                Rigidbody body = overlaps[i].attachedRigidbody;
                if (body != null && !IsIgnored(overlaps[i]))
                {
                    displaced.Consider(body);
                }
            }
        }

        private void KeepNearest(int count, int pass, double length, ref Answer answer, ref Hit hit)
        {
            if (count == hits.Length)
            {
                answer = Answer.QueryFailed;
                return;
            }
            Collider nearest = null;
            for (int i = 0; i < count; i++)
            {
                if ((answer == Answer.Miss || hits[i].distance < hit.Distance) && Blocks(hits[i].collider, pass))
                {
                    // The length was rounded to a float, so a hit at its very end may lie past the real one.
                    (answer, hit.Distance, nearest) = (Answer.Hit, Math.Min(hits[i].distance, length), hits[i].collider);
                }
            }
            hit.Collider = nearest is null ? hit.Collider : Name(nearest);
        }

        private bool Blocks(Collider collider, int pass) => displaced.PassOf(collider) == pass && !IsIgnored(collider);

        private bool IsIgnored(Collider collider) =>
            IsPartOf(collider, ignoredBodies.First) || IsPartOf(collider, ignoredBodies.Second) || filter.IgnoredColliders.Contains(collider);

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
