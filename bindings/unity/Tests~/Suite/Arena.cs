using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Scenes for the component and the extension alike. The character's head is at (0, 1.5, 0).</summary>
    internal static class Arena
    {
        public static readonly Vector3 Chest = new Vector3(0, 1.5f, 0);

        /// <summary>Builds a wall just behind the character, and returns the feet of an enemy ahead.</summary>
        public static Transform BackToAWall()
        {
            Stage.Box(z: (0.5f, 1.5f));
            Transform enemy = new GameObject("Enemy").transform;
            enemy.position = new Vector3(0, 0, -8);
            return enemy;
        }

        public static bool Shows(Camera camera, Transform enemy)
        {
            Vector3 seen = Quaternion.Inverse(camera.transform.rotation) * (enemy.position + Chest - camera.transform.position);
            float top = seen.z * MathF.Tan(camera.fieldOfView * Mathf.Deg2Rad / 2);
            return Math.Abs(seen.y) < top && Math.Abs(seen.x) < top * camera.aspect;
        }

        public static void ExpectAimAt(Collider expected, Camera camera, Placement placement)
        {
            Ray ray = placement.AimRay;
            Vector3 forward = camera.transform.rotation * Vector3.forward;
            Expect.Near(forward, ray.direction, "the ray's direction");
            Expect.Near(Vector3.zero, Vector3.ProjectOnPlane(ray.origin - camera.transform.position, forward), "the ray's way off the view's axis");
            Expect.Near(0, Vector3.Dot(ray.origin - Chest, forward), "the ray's start ahead of the character", 0.05);
            Expect.That(Physics.Raycast(ray, out RaycastHit hit, 99, ~0, QueryTriggerInteraction.Ignore) && hit.collider == expected, "a hit ahead");
        }

        public static BoxCollider LowWall() => Stage.Box(y: (0, 1.6f), z: (1.2f, 1.6f));

        public static void ExpectRisen(Camera camera, Placement placement, BoxCollider wall)
        {
            Vector3 toHead = new Vector3(0, 1.5f, 0) - camera.transform.position;
            Expect.That(placement.Notes.HasFlag(Notes.Turned) && toHead.magnitude > 3 && !Stage.IsCut(camera, wall), "a clear place beyond the wall");
            Expect.Near(toHead.normalized, camera.transform.rotation * Vector3.forward, "the view");
            Expect.Near(0, (camera.transform.rotation * Vector3.right).y, "the roll");
        }
    }
}
