using System;
using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Keeps a Camera out of walls. Your own script puts it where you want it. This moves it for drawing, after
    /// every other script, and moves it back before they run again.
    /// </summary>
    [AddComponentMenu("Nearface/Nearface Camera")]
    [DefaultExecutionOrder(ExecutionOrder)]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(Camera))]
    public sealed class NearfaceCamera : MonoBehaviour
    {
        /// <summary>A LateUpdate with a higher execution order sees this frame's placement.</summary>
        public const int ExecutionOrder = 30000;

        [Tooltip("What the camera follows. Without one, the camera is left alone.")]
        public Transform Target;

        [Tooltip(Tooltips.TargetOffset)]
        public Vector3 TargetOffset;

        [Tooltip(Tooltips.ShoulderOffset)]
        public Vector3 ShoulderOffset;

        [Tooltip("Leave the camera where it was drawn until LateUpdate, so that aiming and clicks in Update see what the " +
            "player saw. Turn it on only if your scripts move the camera in LateUpdate and nowhere else.")]
        public bool StayPlacedInUpdate;

        [Tooltip("Keep easing at full speed when the game is paused or slowed.")]
        public bool IgnoreTimeScale;

        [Tooltip(Tooltips.Obstacles)]
        public ObstacleFilter Obstacles = new ObstacleFilter();

        [Tooltip(Tooltips.Settings)]
        public NearfaceSettings Settings = new NearfaceSettings();

        [NonSerialized] private CameraDriver driver;
        [NonSerialized] private Camera output;
        [NonSerialized] private bool isNearFixed;
        [NonSerialized] private bool isPlaced;
        [NonSerialized] private (Vector3 LocalPosition, float Near) wanted;
        [NonSerialized] private (Vector3 LocalPosition, float Near) placed;

        /// <summary>The latest placement. It is empty while the component is disabled or has no target.</summary>
        public Placement Placement { get; private set; }

        /// <summary>Call it after a teleport or a cut. The next frame goes straight to its place.</summary>
        public void ResetMotion() => driver?.Reset();

        /// <summary>Call it when you add an offset to every position in the world, this camera's included.</summary>
        public void ShiftOrigin(Vector3 offset)
        {
            driver?.ShiftOrigin(offset);
            if (isPlaced)
            {
                // The camera may have been shifted already, so only the correction is taken back.
                transform.localPosition += wanted.LocalPosition - placed.LocalPosition;
                placed.LocalPosition = wanted.LocalPosition = transform.localPosition;
            }
        }

        /// <summary>Takes the correction back, but keeps what another script has set since.</summary>
        internal void Restore()
        {
            if (!isPlaced)
            {
                return;
            }
            isPlaced = false;
            if (transform.localPosition.Equals(placed.LocalPosition))
            {
                transform.localPosition = wanted.LocalPosition;
            }
            if (output != null && output.nearClipPlane == placed.Near)
            {
                output.nearClipPlane = wanted.Near;
            }
        }

        private void OnEnable()
        {
            TryGetComponent(out output);
            if (!TryGetComponent(out WantedPoseRestorer _))
            {
                gameObject.AddComponent<WantedPoseRestorer>().hideFlags = HideFlags.HideInInspector;
            }
            driver = new CameraDriver(this);
            isNearFixed = false;
        }

        private void OnDisable()
        {
            Restore();
            driver?.Dispose();
            driver = null;
            Placement = default;
        }

        private void Update() => Restore();

        private void LateUpdate()
        {
            Restore();
            if (Target == null)
            {
                driver.Reset();
                Placement = default;
                return;
            }
            wanted = (transform.localPosition, output.nearClipPlane);
            var view = new WantedView
            {
                Target = Target,
                TargetOffset = TargetOffset,
                ShoulderOffset = ShoulderOffset,
                Position = transform.position,
                Rotation = transform.rotation,
                Projection = output.projectionMatrix,
                Near = wanted.Near,
                IsNearFixed = isNearFixed,
            };
            Placement = driver.Place(view, Obstacles, Settings, IgnoreTimeScale ? Time.unscaledDeltaTime : Time.deltaTime);
            output.nearClipPlane = Placement.NearClipPlane;

            // A projection matrix that a script has set ignores nearClipPlane, and Unity does not say that there is one.
            if (Placement.NearClipPlane < 0.99f * view.Near && output.projectionMatrix.m23 == view.Projection.m23)
            {
                view.IsNearFixed = isNearFixed = true;
                driver.Reset();
                Placement = driver.Place(view, Obstacles, Settings, 0);
                output.nearClipPlane = Placement.NearClipPlane;
            }
            transform.position = Placement.Position;
            placed = (transform.localPosition, output.nearClipPlane);
            isPlaced = true;
        }

        private void OnDrawGizmosSelected() => driver?.DrawGizmos();
    }
}
