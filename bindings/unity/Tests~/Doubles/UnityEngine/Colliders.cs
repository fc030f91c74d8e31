using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Rigidbody : Component
    {
        public bool isKinematic { get; set; }

        /// <summary>Where queries see it.</summary>
        public Vector3 position => transform.position + Lead.Travel;

        public Quaternion rotation => Lead.Turn * transform.rotation;

        /// <summary>How far physics is ahead of the Transform, as it is when the body is interpolated.</summary>
        internal (Vector3 Travel, Quaternion Turn) Lead { get; set; } = (Vector3.zero, Quaternion.identity);
    }

    public class Collider : Component
    {
        private IntPtr actor;
        private bool trigger;

        public bool isTrigger
        {
            get => trigger;
            set => Change(out trigger, value);
        }

        public Rigidbody attachedRigidbody
        {
            get
            {
                Rigidbody body = null;
                for (Transform part = transform; part != null && !part.TryGetComponent(out body); part = part.parent) { }
                return body;
            }
        }

        internal static Dictionary<int, Collider> ById { get; } = new Dictionary<int, Collider>();

        private protected IntPtr Scene => gameObject.scene.PhysicsScene.Handle;

        private PhysX.Pose Pose => attachedRigidbody is Rigidbody body
            ? new PhysX.Pose(body.position + body.Lead.Turn * (transform.position - body.transform.position), body.Lead.Turn * transform.rotation)
            : new PhysX.Pose(transform.position, transform.rotation);

        internal void Rebuild()
        {
            Release();
            actor = Create(new PhysX.Placement(Pose, GetHashCode(), gameObject.layer, trigger));
        }

        internal void SyncTransform()
        {
            if (actor != IntPtr.Zero)
            {
                PhysX.actor_move(actor, Pose);
            }
        }

        internal override void Attach(GameObject target)
        {
            base.Attach(target);
            ById.Add(GetHashCode(), this);
            Rebuild();
        }

        internal override void TearDown()
        {
            Release();
            ById.Remove(GetHashCode());
            base.TearDown();
        }

        private protected virtual IntPtr Create(in PhysX.Placement placement) => IntPtr.Zero;

        private protected void Change<T>(out T field, T value)
        {
            field = value;
            Rebuild();
        }

        private void Release()
        {
            if (actor != IntPtr.Zero)
            {
                PhysX.actor_release(actor);
            }
            actor = IntPtr.Zero;
        }
    }

    public class BoxCollider : Collider
    {
        private Vector3 extents = new Vector3(1, 1, 1);

        public Vector3 size
        {
            get => extents;
            set => Change(out extents, value);
        }

        private protected override IntPtr Create(in PhysX.Placement placement) =>
            PhysX.add_box(Scene, placement, extents * 0.5f);
    }

    /// <summary>A capsule of Unity's default size: 2 high, with a radius of 0.5.</summary>
    public class CharacterController : Collider
    {
        private protected override IntPtr Create(in PhysX.Placement placement) =>
            PhysX.add_capsule(Scene, placement, 0.5f, 0.5f);
    }

    public class MeshCollider : Collider
    {
        private Mesh mesh;

        public Mesh sharedMesh
        {
            get => mesh;
            set => Change(out mesh, value);
        }

        private protected override IntPtr Create(in PhysX.Placement placement)
        {
            if (mesh == null)
            {
                return IntPtr.Zero;
            }
            IntPtr created = PhysX.add_mesh(
                Scene, placement, mesh.vertices, mesh.vertices.Length, mesh.triangles, mesh.triangles.Length);
            return created != IntPtr.Zero ? created : throw new ArgumentException("PhysX cannot cook this mesh.");
        }
    }
}
