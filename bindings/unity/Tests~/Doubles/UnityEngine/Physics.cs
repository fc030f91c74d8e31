using System;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public enum QueryTriggerInteraction
    {
        UseGlobal = 0,
        Ignore = 1,
        Collide = 2,
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public float distance { get; set; }
        public Vector3 point { get; set; }
    }

    public class Physics
    {
        public const int IgnoreRaycastLayer = 1 << 2;
        public const int DefaultRaycastLayers = ~IgnoreRaycastLayer;

        private static readonly RaycastHit[] Hits = new RaycastHit[64];

        public static bool queriesHitTriggers { get; set; } = true;
        public static bool queriesHitBackfaces { get; set; }

        /// <summary>Unity promises no order of hits. Here they come by age, so a test can choose the worst.</summary>
        internal static bool NewestHitsFirst { get; set; }

        internal static long QueryCount { get; set; }

        /// <summary>Queries see a moved Transform only after this, or the next fixed step.</summary>
        public static void SyncTransforms()
        {
            foreach (Collider collider in Collider.ById.Values)
            {
                collider.SyncTransform();
            }
        }

        public static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = Engine.ActiveScene.PhysicsScene.Raycast(ray.origin, ray.direction, Hits, maxDistance, layerMask, queryTriggerInteraction);
            hitInfo = default;
            for (int i = 0; i < count; i++)
            {
                hitInfo = i == 0 || Hits[i].distance < hitInfo.distance ? Hits[i] : hitInfo;
            }
            hitInfo.point = ray.GetPoint(hitInfo.distance);
            return count > 0;
        }

        /// <summary>The double tests the cube round the sphere.</summary>
        public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask, QueryTriggerInteraction queryTriggerInteraction) =>
            Engine.ActiveScene.PhysicsScene.OverlapBox(position, Vector3.one * radius, results, Quaternion.identity, layerMask, queryTriggerInteraction);

        internal static void Reset() =>
            (queriesHitTriggers, queriesHitBackfaces, NewestHitsFirst, QueryCount) = (true, false, false, 0);
    }

    public static class PhysicsSceneExtensions
    {
        public static PhysicsScene GetPhysicsScene(this Scene scene) => scene.PhysicsScene;
    }

    /// <summary>Hits that do not fit in the caller's buffer are dropped without a sign, however near they are.</summary>
    public struct PhysicsScene
    {
        private static PhysX.Hit[] found = new PhysX.Hit[1];

        internal IntPtr Handle { get; set; }

        /// <summary>A collider that the ray starts inside is not reported.</summary>
        public int Raycast(
            Vector3 origin, Vector3 direction, RaycastHit[] raycastHits, float maxDistance, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            PhysX.Filter filter = Begin(layerMask, queryTriggerInteraction);
            int count = PhysX.cast_ray(Handle, origin, direction.normalized, maxDistance, filter, ref found[0]);
            int kept = 0;
            for (int i = 0; i < count; i++)
            {
                if (found[i].Distance > 0)
                {
                    found[kept++] = found[i];
                }
            }
            return Report(kept, raycastHits);
        }

        /// <summary>A collider that the box starts in is reported at a distance of 0.</summary>
        public int BoxCast(
            Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results, Quaternion orientation,
            float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            PhysX.Filter filter = Begin(layerMask, queryTriggerInteraction);
            var pose = new PhysX.Pose(center, orientation);
            return Report(PhysX.cast_box(Handle, pose, halfExtents, direction.normalized, maxDistance, filter, ref found[0]), results);
        }

        public int OverlapBox(
            Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation, int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            PhysX.Filter filter = Begin(layerMask, queryTriggerInteraction);
            int count = PhysX.overlap_box(Handle, new PhysX.Pose(center, orientation), halfExtents, filter, ref found[0]);
            count = Order(count, results.Length);
            for (int i = 0; i < count; i++)
            {
                results[i] = Collider.ById[found[i].Collider];
            }
            return count;
        }

        private static PhysX.Filter Begin(int layerMask, QueryTriggerInteraction triggers)
        {
            Physics.QueryCount++;
            if (found.Length < Collider.ById.Count)
            {
                found = new PhysX.Hit[Collider.ById.Count];
            }
            bool hitTriggers = triggers == QueryTriggerInteraction.UseGlobal
                ? Physics.queriesHitTriggers
                : triggers == QueryTriggerInteraction.Collide;
            return new PhysX.Filter
            {
                LayerMask = layerMask,
                HitTriggers = hitTriggers ? 1 : 0,
                HitBackFaces = Physics.queriesHitBackfaces ? 1 : 0,
            };
        }

        private static int Report(int count, RaycastHit[] results)
        {
            count = Order(count, results.Length);
            for (int i = 0; i < count; i++)
            {
                results[i] = new RaycastHit { collider = Collider.ById[found[i].Collider], distance = found[i].Distance };
            }
            return count;
        }

        // An insertion sort, because Array.Sort with a comparer allocates.
        private static int Order(int count, int capacity)
        {
            for (int i = 1; i < count; i++)
            {
                for (int j = i; j > 0 && (found[j].Collider < found[j - 1].Collider) == Physics.NewestHitsFirst; j--)
                {
                    (found[j], found[j - 1]) = (found[j - 1], found[j]);
                }
            }
            return Math.Min(count, capacity);
        }
    }
}
