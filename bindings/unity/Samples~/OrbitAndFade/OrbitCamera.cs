using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Nearface.Samples
{
    /// <summary>Orbits with the mouse and zooms with its wheel. It leaves collision to the Nearface Camera.</summary>
    [RequireComponent(typeof(NearfaceCamera))]
    public sealed class OrbitCamera : MonoBehaviour
    {
        private const float ZoomStep = 1.1f;

        [SerializeField, Range(1, 12), Tooltip("How far from the target the camera wants to be.")]
        private float distance = 4;

        [SerializeField, Min(0), Tooltip("Degrees of turn for each pixel that the mouse moves.")]
        private float sensitivity = 0.2f;

        private NearfaceCamera nearface;
        private float yaw;
        private float pitch = 15;

        private void Awake() => TryGetComponent(out nearface);

        private void LateUpdate()
        {
            if (nearface.Target == null)
            {
                return;
            }
            (Vector2 pixels, float wheel) = ReadMouse();
            yaw = (yaw + pixels.x * sensitivity) % 360;
            pitch = Mathf.Clamp(pitch - pixels.y * sensitivity, -80, 80);
            if (wheel != 0)
            {
                distance = Mathf.Clamp(wheel > 0 ? distance / ZoomStep : distance * ZoomStep, 1, 12);
            }

            Vector3 pivot = nearface.Target.position + nearface.Target.rotation * nearface.TargetOffset;
            Quaternion rotation = Quaternion.Euler(pitch, yaw, 0);
            transform.SetPositionAndRotation(pivot - rotation * Vector3.forward * distance, rotation);
        }

        private static (Vector2 Pixels, float Wheel) ReadMouse()
        {
#if ENABLE_INPUT_SYSTEM
            Mouse mouse = Mouse.current;
            return mouse == null ? default : (mouse.delta.ReadValue(), mouse.scroll.ReadValue().y);
#else
            // The Input Manager's mouse axes count tens of pixels.
            var pixels = new Vector2(Input.GetAxis("Mouse X") * 10, Input.GetAxis("Mouse Y") * 10);
            return (pixels, Input.GetAxis("Mouse ScrollWheel"));
#endif
        }
    }
}
