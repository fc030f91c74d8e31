using System;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>A target at (0, 1.5, 0), and a camera that wants to be 4 m behind it along +Z. Its right is -X.</summary>
    internal sealed class Stage
    {
        public const float Skin = 0.02f;
        public const float Large = 50;

        public Stage()
        {
            Target = new GameObject("Target").transform;
            Target.position = new Vector3(0, 1.5f, 0);
            var host = new GameObject("Camera");
            Camera = host.AddComponent<Camera>();
            Nearface = host.AddComponent<NearfaceCamera>();
            Nearface.Target = Target;
            Nearface.Settings.Skin = Skin;
            Orbit = host.AddComponent<Orbit>();
            Orbit.Target = Target;
        }

        public Transform Target { get; }
        public Camera Camera { get; }
        public NearfaceCamera Nearface { get; }
        public Orbit Orbit { get; }
        public Placement Placement => Nearface.Placement;

        /// <summary>From the target to where the camera is drawn.</summary>
        public Vector3 Boom => Camera.transform.position - Target.position;

        /// <summary>A box between these bounds, and large on any axis not given.</summary>
        public static BoxCollider Box((float, float)? x = null, (float, float)? y = null, (float, float)? z = null)
        {
            (float left, float right) = x ?? (-Large, Large);
            (float bottom, float top) = y ?? (-Large, Large);
            (float front, float back) = z ?? (-Large, Large);
            Vector3 low = new Vector3(left, bottom, front), high = new Vector3(right, top, back);
            var host = new GameObject("Box");
            host.transform.position = (low + high) * 0.5f;
            BoxCollider box = host.AddComponent<BoxCollider>();
            box.size = high - low;
            return box;
        }

        /// <summary>A pillared corridor, for a camera that meets something on most frames.</summary>
        public static void Corridor()
        {
            Box(x: (-3, -2));
            Box(x: (0.25f, 1));
            Box(x: (-1.2f, -0.9f), z: (1, 1.3f));
            Box(z: (3, 4));
        }

        public static void Run(int frames = 1, float seconds = 1f / 60)
        {
            for (int i = 0; i < frames; i++)
            {
                Engine.Frame(seconds);
            }
        }

        /// <summary>Whether PhysX finds a collider, where it is drawn, on the near face of a plain perspective Camera.</summary>
        public static bool IsCut(Camera camera, Collider collider)
        {
            float near = camera.nearClipPlane, top = near * MathF.Tan(camera.fieldOfView * MathF.PI / 360);
            Quaternion rotation = camera.transform.rotation;
            var found = new Collider[Collider.ById.Count];
            collider.SyncTransform();
            int count = collider.gameObject.scene.GetPhysicsScene().OverlapBox(
                camera.transform.position + rotation * Vector3.forward * near, new Vector3(top * camera.aspect, top, 1e-5f), found, rotation, ~0,
                QueryTriggerInteraction.Collide);
            return Array.IndexOf(found, collider, 0, count) >= 0;
        }

        /// <summary>The farthest that the drawn near face reaches along an axis, worked out from the Camera alone.</summary>
        public float FaceReach(Vector3 axis)
        {
            float near = Camera.nearClipPlane, top = near * MathF.Tan(Camera.fieldOfView * MathF.PI / 360);
            Quaternion rotation = Camera.transform.rotation;
            float Along(Vector3 vector) => vector.x * axis.x + vector.y * axis.y + vector.z * axis.z;
            return Along(Camera.transform.position + rotation * Vector3.forward * near)
                + Math.Abs(Along(rotation * new Vector3(top * Camera.aspect, 0, 0))) + Math.Abs(Along(rotation * Vector3.up * top));
        }
    }

    /// <summary>A user's orbit script. Positive yaw swings the camera toward +X.</summary>
    internal sealed class Orbit : MonoBehaviour
    {
        public Transform Target;
        public float Distance = 4;
        public float Yaw = 0;
        public float Pitch = 0;
        public float DegreesPerSecond = 0;

        private void LateUpdate()
        {
            Yaw += DegreesPerSecond * Time.unscaledDeltaTime;
            if (Target != null)
            {
                Quaternion rotation = Quaternion.Euler(Pitch, 180 + Yaw, 0);
                transform.SetPositionAndRotation(Target.position - rotation * Vector3.forward * Distance, rotation);
            }
        }
    }
}
