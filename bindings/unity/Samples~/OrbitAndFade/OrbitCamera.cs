using UnityEngine;

namespace Nearface.Samples
{
    /// <summary>Orbits with the mouse, or to face the focus, and zooms with the wheel. It leaves collision to the Nearface Camera.</summary>
    [RequireComponent(typeof(NearfaceCamera))]
    public sealed class OrbitCamera : MonoBehaviour
    {
        private const float ZoomStep = 1.1f;
        private const float LockOnSeconds = 0.15f;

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
            (Vector2 pixels, float wheel) = (MouseInput.Pixels, MouseInput.Wheel);
            yaw = (yaw + (nearface.Focus != null ? TurnToFocus() : pixels.x * sensitivity)) % 360;
            pitch = Mathf.Clamp(pitch - pixels.y * sensitivity, -80, 80);
            if (wheel != 0)
            {
                distance = Mathf.Clamp(wheel > 0 ? distance / ZoomStep : distance * ZoomStep, 1, 12);
            }

            Vector3 pivot = nearface.Target.position + nearface.Target.rotation * nearface.TargetOffset;
            Quaternion rotation = Quaternion.Euler(pitch, yaw, 0);
            transform.SetPositionAndRotation(pivot - rotation * Vector3.forward * distance, rotation);
        }

        private float TurnToFocus()
        {
            Vector3 way = nearface.Focus.position - nearface.Target.position;
            float left = Mathf.DeltaAngle(yaw, Mathf.Atan2(way.x, way.z) * Mathf.Rad2Deg);
            return left * (1 - Mathf.Exp(-Time.unscaledDeltaTime / LockOnSeconds));
        }
    }
}
