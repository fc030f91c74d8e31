using System;
using System.Collections.Generic;
using UnityEngine;

namespace Nearface
{
    /// <summary>Finds the character that a target is part of. The target is often a head or a pivot deep inside it.</summary>
    internal sealed class Character
    {
        private const float PersonMetres = 1.8f;

        // Models in the wrong unit are put right with a scale of 100 or of 0.01.
        private const float UnitRatio = 100;

        private readonly List<Collider> found = new List<Collider>();
        private Transform root;
        private Collider body;

        /// <summary>The middle of its collider, or null if it has none that the camera passes through.</summary>
        public Vector3? Center { get; private set; }

        /// <summary>What the settings' lengths are multiplied by.</summary>
        public float Scale { get; private set; } = 1;

        public static Transform RootOf(Transform target)
        {
            Transform rigid = null;
            for (Transform part = target; part != null; part = part.parent)
            {
                if (part.TryGetComponent(out CharacterController _))
                {
                    return part;
                }
                if (rigid == null && part.TryGetComponent(out Rigidbody _))
                {
                    rigid = part;
                }
            }
            return rigid != null ? rigid : target;
        }

        public void Read(Transform target, ObstacleFilter obstacles, bool followsScale)
        {
            Transform present = RootOf(target);
            if (present != root || ShapeOf(body) == null)
            {
                (root, body) = (present, FindBody(present));
            }
            (Vector3 Center, float Size)? shape = ShapeOf(body);
            bool isPassed = shape != null && (obstacles.IgnoreTarget || (obstacles.SolidLayers & (1 << body.gameObject.layer)) == 0);
            Center = isPassed ? body.transform.TransformPoint(shape.Value.Center) : null;

            // With no collider the target may be a bone, whose scale says nothing of the character's size.
            Scale = !followsScale ? 1 : shape == null ? ScaleOf(target.root) : WithoutChangeOfUnit(ScaleOf(root), shape.Value.Size * ScaleOf(body.transform));
        }

        /// <summary>In the collider's own space. It is null unless the middle is surely inside a solid part of the character.</summary>
        private static (Vector3 Center, float Size)? ShapeOf(Collider collider) => collider switch
        {
            _ when collider == null || !collider.enabled || collider.isTrigger || !collider.gameObject.activeInHierarchy => null,
            CharacterController controller => (controller.center, controller.height),
            CapsuleCollider capsule => (capsule.center, capsule.height),
            SphereCollider sphere => (sphere.center, 2 * sphere.radius),
            BoxCollider box => (box.center, box.size.magnitude),
            MeshCollider { convex: true } hull when hull.sharedMesh != null => (hull.sharedMesh.bounds.center, hull.sharedMesh.bounds.size.magnitude),
            _ => null,
        };

        // The middle one of the three, so that neither a mirror nor a stretch along one axis counts.
        private static float ScaleOf(Transform transform)
        {
            Vector3 scale = transform.lossyScale;
            (float x, float y, float z) = (Math.Abs(scale.x), Math.Abs(scale.y), Math.Abs(scale.z));
            return Math.Max(Math.Min(x, y), Math.Min(Math.Max(x, y), z));
        }

        /// <summary>A collider 180 units high under a scale of 0.01 is a person of the usual size.</summary>
        private static float WithoutChangeOfUnit(float scale, float metres)
        {
            float unit = MathF.Pow(UnitRatio, MathF.Round(MathF.Log(metres / scale / PersonMetres, UnitRatio)));
            return Math.Abs(MathF.Log(scale * unit)) < Math.Abs(MathF.Log(scale)) ? scale * unit : scale;
        }

        private Collider FindBody(Transform character)
        {
            if (character.TryGetComponent(out CharacterController controller) && ShapeOf(controller) != null)
            {
                return controller;
            }

            // A vehicle's colliders are often on its children. A parent's come first.
            if (character.TryGetComponent(out Rigidbody _))
            {
                character.GetComponentsInChildren(found);
            }
            else
            {
                character.GetComponents(found);
            }
            return found.Find(collider => ShapeOf(collider) != null);
        }
    }
}
