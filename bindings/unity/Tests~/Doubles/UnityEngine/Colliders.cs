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
        private bool isEnabled = true;
        private (Vector3 Position, Quaternion Rotation, Vector3 Scale) synced;

        public bool enabled
        {
            get => isEnabled;
            set => Change(out isEnabled, value);
        }

        /// <summary>Right for a shape that is not turned.</summary>
        public Bounds bounds => new Bounds(synced.Position, Size);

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

        private protected Vector3 Center { get; set; }
        private protected virtual Vector3 LocalSize => Vector3.one;
        private protected Vector3 Size => Vector3.Scale(LocalSize, Vector3.Max(transform.lossyScale, transform.lossyScale * -1));

        private (Vector3 Position, Quaternion Rotation, Vector3 Scale) Pose => attachedRigidbody is Rigidbody body
            ? (body.position + body.Lead.Turn * (transform.TransformPoint(Center) - body.transform.position), body.Lead.Turn * transform.rotation, Size)
            : (transform.TransformPoint(Center), transform.rotation, Size);

        internal void Rebuild()
        {
            Release();
            synced = Pose;
            var placement = new PhysX.Placement(new PhysX.Pose(synced.Position, synced.Rotation), GetHashCode(), gameObject.layer, trigger);
            actor = isEnabled && synced.Scale.magnitude > 0 ? Create(placement) : IntPtr.Zero;
        }

        internal void SyncTransform()
        {
            (Vector3 position, Quaternion rotation, Vector3 scale) = Pose;
            if (!scale.Equals(synced.Scale))
            {
                Rebuild();
            }
            else if (actor != IntPtr.Zero && !(position.Equals(synced.Position) && rotation.Equals(synced.Rotation)))
            {
                synced = (position, rotation, scale);
                PhysX.actor_move(actor, new PhysX.Pose(position, rotation));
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

        /// <summary>An upright capsule, unless the shape is another.</summary>
        private protected virtual IntPtr Create(in PhysX.Placement placement) =>
            PhysX.add_capsule(Scene, placement, Size.x / 2, Math.Max((Size.y - Size.x) / 2, 1e-6f));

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

        public Vector3 center { get => Center; set => Center = value; }

        private protected override Vector3 LocalSize => extents;

        private protected override IntPtr Create(in PhysX.Placement placement) => PhysX.add_box(Scene, placement, Size * 0.5f);
    }

    /// <summary>A new size or centre of this and of the next two reaches physics with the next sync.</summary>
    public class CharacterController : Collider
    {
        public Vector3 center { get => Center; set => Center = value; }
        public float height { get; set; } = 2;
        public float radius { get; set; } = 0.5f;

        private protected override Vector3 LocalSize => new Vector3(2 * radius, height, 2 * radius);
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get => Center; set => Center = value; }
        public float height { get; set; } = 2;

        private protected override Vector3 LocalSize => new Vector3(1, height, 1);
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get => Center; set => Center = value; }
        public float radius { get; set; } = 0.5f;

        private protected override Vector3 LocalSize => Vector3.one * (2 * radius);
    }

    public class MeshCollider : Collider
    {
        private Mesh mesh;

        public bool convex { get; set; }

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
