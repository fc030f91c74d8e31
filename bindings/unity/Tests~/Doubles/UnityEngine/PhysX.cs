using System;
using System.Runtime.InteropServices;

namespace UnityEngine
{
    /// <summary>The functions of physx_queries.cpp.</summary>
    internal static class PhysX
    {
        private const string Library = "physx_queries";

        [DllImport(Library)]
        public static extern IntPtr scene_create();

        [DllImport(Library)]
        public static extern void scene_release(IntPtr scene);

        [DllImport(Library)]
        public static extern IntPtr add_box(IntPtr scene, in Placement placement, in Vector3 halfExtents);

        [DllImport(Library)]
        public static extern IntPtr add_capsule(IntPtr scene, in Placement placement, float radius, float halfSegment);

        [DllImport(Library)]
        public static extern IntPtr add_mesh(
            IntPtr scene, in Placement placement, Vector3[] vertices, int vertexCount, int[] indices, int indexCount);

        [DllImport(Library)]
        public static extern void actor_move(IntPtr actor, in Pose pose);

        [DllImport(Library)]
        public static extern void actor_release(IntPtr actor);

        [DllImport(Library)]
        public static extern int cast_ray(
            IntPtr scene, in Vector3 origin, in Vector3 direction, float length, in Filter filter, ref Hit hits);

        [DllImport(Library)]
        public static extern int cast_box(
            IntPtr scene, in Pose pose, in Vector3 halfExtents, in Vector3 direction, float length, in Filter filter,
            ref Hit hits);

        [DllImport(Library)]
        public static extern int overlap_box(IntPtr scene, in Pose pose, in Vector3 halfExtents, in Filter filter, ref Hit hits);

        [StructLayout(LayoutKind.Sequential)]
        public struct Hit
        {
            public int Collider;
            public float Distance;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Filter
        {
            public int LayerMask;
            public int HitTriggers;
            public int HitBackFaces;
        }

        [StructLayout(LayoutKind.Sequential)]
        public readonly struct Pose
        {
            private readonly Quaternion rotation;
            private readonly Vector3 position;

            public Pose(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
        }

        [StructLayout(LayoutKind.Sequential)]
        public readonly struct Placement
        {
            private readonly Pose pose;
            private readonly int collider;
            private readonly int layer;
            private readonly int isTrigger;

            public Placement(Pose pose, int collider, int layer, bool isTrigger) =>
                (this.pose, this.collider, this.layer, this.isTrigger) = (pose, collider, layer, isTrigger ? 1 : 0);
        }
    }
}
