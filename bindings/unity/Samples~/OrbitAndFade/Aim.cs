using Nearface.Core;
using UnityEngine;

namespace Nearface.Samples
{
    /// <summary>
    /// While the right mouse button is held, the camera moves over the shoulder and leaves the view to the player, and a
    /// marker shows what is under the crosshair. It runs after the camera, to aim along what is drawn.
    /// </summary>
    [DefaultExecutionOrder(NearfaceCamera.ExecutionOrder + 1)]
    [RequireComponent(typeof(NearfaceCamera))]
    public sealed class Aim : MonoBehaviour
    {
        [Tooltip("The shoulder offset while aiming. It must take the crosshair off the character.")]
        public Vector3 ShoulderOffset = new Vector3(0.7f, 0, 0);

        [Tooltip("What a shot can hit.")]
        public LayerMask Targets = Physics.DefaultRaycastLayers;

        [Min(0), Tooltip("How far a shot goes, in metres.")]
        public float Range = 100;

        [Tooltip("Something with no collider, to put where a shot would land.")]
        public Transform Marker;

        private NearfaceCamera nearface;
        private (Vector3 Shoulder, SideLock Side, float Slide, float Rise, float Dip)? usual;

        private void Awake() => TryGetComponent(out nearface);

        private void Update() => SetAiming(MouseInput.IsRightHeld);

        private void OnDisable() => SetAiming(false);

        private void LateUpdate()
        {
            if (Marker == null)
            {
                return;
            }
            Marker.gameObject.SetActive(usual != null);
            if (usual != null)
            {
                Ray ray = nearface.Placement.AimRay;
                Marker.position = Physics.Raycast(ray, out RaycastHit hit, Range, Targets, QueryTriggerInteraction.Ignore) ? hit.point : ray.GetPoint(Range);
            }
        }

        private void SetAiming(bool isAiming)
        {
            NearfaceSettings settings = nearface.Settings;
            if (isAiming && usual == null)
            {
                usual = (nearface.ShoulderOffset, nearface.SideLock, settings.MaxSlideDegrees, settings.MaxRiseDegrees, settings.MaxDipDegrees);
                (nearface.ShoulderOffset, nearface.SideLock) = (ShoulderOffset, SideLock.InUse);
                settings.MaxSlideDegrees = settings.MaxRiseDegrees = settings.MaxDipDegrees = 0;
            }
            else if (!isAiming && usual != null)
            {
                (nearface.ShoulderOffset, nearface.SideLock, settings.MaxSlideDegrees, settings.MaxRiseDegrees, settings.MaxDipDegrees) = usual.Value;
                usual = null;
            }
        }
    }
}
