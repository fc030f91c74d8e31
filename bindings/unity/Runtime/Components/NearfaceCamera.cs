using System;
using Nearface.Core;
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
    public sealed class NearfaceCamera : MonoBehaviour, IPlacementSource
    {
        /// <summary>A LateUpdate with a higher execution order sees this frame's placement.</summary>
        public const int ExecutionOrder = 30000;

        [Tooltip("What the camera follows. Without one, the camera is left alone.")]
        public Transform Target;

        [Tooltip(Tooltips.TargetOffset)]
        public Vector3 TargetOffset;

        [Tooltip(Tooltips.ShoulderOffset)]
        public Vector3 ShoulderOffset;

        [Tooltip(Tooltips.SideLock)]
        public SideLock SideLock;

        [Tooltip(Tooltips.Focus)]
        public Transform Focus;

        [Tooltip(Tooltips.FocusOffset)]
        public Vector3 FocusOffset;

        [Min(0), Tooltip(Tooltips.FocusRadius)]
        public float FocusRadius = 0.5f;

        [Tooltip(Tooltips.Surface)]
        public Transform Surface;

        [Tooltip(Tooltips.ScaleWithTarget)]
        public bool ScaleWithTarget = true;

        [Tooltip("Its up is the vertical for sliding, rising and the body's fade. Empty means the world's Y.")]
        public Transform WorldUpOverride;

        [Tooltip("Leave the camera where it was drawn until LateUpdate, so that aiming and clicks in Update see what the " +
            "player saw. Turn it on only if your scripts move the camera in LateUpdate and nowhere else.")]
        public bool StayPlacedInUpdate;

        [Tooltip(Tooltips.IgnoreTimeScale)]
        public bool IgnoreTimeScale = true;

        [Tooltip(Tooltips.Obstacles)]
        public ObstacleFilter Obstacles = new ObstacleFilter();

        [Tooltip(Tooltips.Settings)]
        public NearfaceSettings Settings = new NearfaceSettings();

        private readonly Character character = new Character();
        [NonSerialized] private CameraDriver driver;
        [NonSerialized] private Camera output;
        [NonSerialized] private bool isNearFixed;
        [NonSerialized] private bool isPlaced;
        [NonSerialized] private (Vector3 LocalPosition, Quaternion LocalRotation, float Near) wanted;
        [NonSerialized] private (Vector3 LocalPosition, Quaternion LocalRotation, float Near) placed;

        /// <summary>The latest placement. It is empty while the component is disabled or has no target.</summary>
        public Placement Placement { get; private set; }

        /// <summary>An offset in world space for shake, recoil or your rig's own lag. It is drawn whole, unless a wall is in the way.</summary>
        [field: NonSerialized]
        public Vector3 Shake { get; set; }

        /// <summary>The velocity of the lift or train that the target rides. It is optional help for look-ahead.</summary>
        [field: NonSerialized]
        public Vector3 CarrierVelocity { get; set; }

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
            if (!placed.LocalRotation.Equals(wanted.LocalRotation) && transform.localRotation.Equals(placed.LocalRotation))
            {
                transform.localRotation = wanted.LocalRotation;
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

        private void OnValidate() => Settings.ApplyInspectorChoice();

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
            wanted = (transform.localPosition, transform.localRotation, output.nearClipPlane);
            Vector3 pivot = Target.position + Target.rotation * TargetOffset, shoulder = transform.rotation * ShoulderOffset;
            character.Read(Target, Obstacles, ScaleWithTarget);
            var view = new WantedView
            {
                Scene = gameObject.scene.GetPhysicsScene(),
                Framing = new Framing
                {
                    Target = Target,
                    Pivot = pivot,
                    BodyOffset = (character.Center ?? pivot) - pivot,
                    Shoulder = shoulder,
                    Shake = Shake,
                    Scale = character.Scale,
                    Focus = Focus != null ? Focus.position + Focus.rotation * FocusOffset : null,
                    FocusRadius = FocusRadius,
                    Surface = Surface,
                },
                Position = transform.position + shoulder + Shake,
                Rotation = transform.rotation,
                Projection = output.projectionMatrix,
                Near = wanted.Near,
                WorldUp = WorldUpOverride != null ? WorldUpOverride.up : Vector3.up,
                CarrierVelocity = CarrierVelocity * (IgnoreTimeScale ? Time.timeScale : 1),
                SideLock = SideLock,
                Restraints = isNearFixed ? Restraints.KeepNear : Restraints.None,
            };
            driver.Follow(Target);
            Placement = driver.Place(view, Obstacles, Settings, IgnoreTimeScale ? RealTime.DeltaTime : Time.deltaTime);
            output.nearClipPlane = Placement.NearClipPlane;

            // A projection matrix that a script has set ignores nearClipPlane, and Unity does not say that there is one.
            if (Placement.NearClipPlane < 0.99f * view.Near && output.projectionMatrix.m23 == view.Projection.m23)
            {
                (isNearFixed, view.Restraints) = (true, Restraints.KeepNear);
                driver.Reset();
                Placement = driver.Place(view, Obstacles, Settings, 0);
                output.nearClipPlane = Placement.NearClipPlane;
            }
            transform.position = Placement.Position;
            if ((Placement.Notes & Notes.Turned) != 0)
            {
                transform.rotation = Placement.Rotation;
            }
            placed = (transform.localPosition, transform.localRotation, output.nearClipPlane);
            isPlaced = true;
        }

        private void OnDrawGizmosSelected() => driver?.DrawGizmos();
    }
}
