using System;
using System.Collections.Generic;
using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    /// <summary>Which of a Cinemachine camera's targets is kept in sight.</summary>
    public enum KeepInSight
    {
        /// <summary>The look-at target if it is part of the tracked character and Target Offset is zero, else the tracking target.</summary>
        Automatic = 0,
        TrackingTarget = 1,
        LookAtTarget = 2,
    }

    /// <summary>
    /// Keeps a Cinemachine camera out of walls, in place of the Deoccluder or the Collider. On a manager camera it
    /// serves each child. Blends between cameras that have it are kept out of walls too.
    /// </summary>
    [AddComponentMenu("Cinemachine/Procedural/Extensions/Cinemachine Nearface")]
    [DisallowMultipleComponent]
    [ExecuteAlways]
    [SaveDuringPlay]
    public sealed class CinemachineNearface : CinemachineExtension, IPlacementSource
#if NEARFACE_CINEMACHINE_3
        , IShotQualityEvaluator
#endif
    {
        [Tooltip("Automatic is the look-at target if it is part of the tracked character and Target Offset is zero, else the tracking target.")]
        public KeepInSight KeepInSight;

        [Tooltip(Tooltips.TargetOffset)]
        public Vector3 TargetOffset;

        [Tooltip(Tooltips.ShoulderOffset)]
        public Vector3 ShoulderOffset;

        [Tooltip(Tooltips.SideLock)]
        public SideLock SideLock;

        [Tooltip(Tooltips.Focus + " Empty means the look-at target, if that is not the character.")]
        public Transform Focus;

        [Tooltip(Tooltips.FocusOffset)]
        public Vector3 FocusOffset;

        [Min(0), Tooltip(Tooltips.FocusRadius)]
        public float FocusRadius = 0.5f;

        [Tooltip(Tooltips.Surface)]
        public Transform Surface;

        [Tooltip(Tooltips.ScaleWithTarget)]
        public bool ScaleWithTarget = true;

        [Tooltip(Tooltips.IgnoreTimeScale)]
        public bool IgnoreTimeScale = true;

        [Tooltip(Tooltips.Obstacles)]
        public ObstacleFilter Obstacles = new ObstacleFilter();

        [Tooltip(Tooltips.Settings)]
        public NearfaceSettings Settings = new NearfaceSettings();

        // Not Cinemachine's extra state, which is dropped with no chance to free what it holds.
        private readonly Dictionary<CinemachineVirtualCameraBase, ServedCamera> cameras =
            new Dictionary<CinemachineVirtualCameraBase, ServedCamera>();

        /// <summary>The latest placement of this camera. During a blend, its pose and verdict are the blend's.</summary>
        public Placement Placement { get; internal set; }

        /// <summary>The velocity of the lift or train that the target rides. It is optional help for look-ahead.</summary>
        [field: NonSerialized]
        public Vector3 CarrierVelocity { get; set; }

#if NEARFACE_CINEMACHINE_2
        internal CinemachineVirtualCameraBase ComponentOwner => VirtualCamera;

        public override void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            foreach (ServedCamera served in cameras.Values)
            {
                served.Warp(target, positionDelta);
            }
        }
#else
        public override void OnTargetObjectWarped(CinemachineVirtualCameraBase vcam, Transform target, Vector3 positionDelta)
        {
            if (cameras.TryGetValue(vcam, out ServedCamera served))
            {
                served.Warp(target, positionDelta);
            }
        }
#endif

        public override void ForceCameraPosition(Vector3 pos, Quaternion rot)
        {
            // Older versions do not say which camera was forced. A child that was has the position already.
            foreach (KeyValuePair<CinemachineVirtualCameraBase, ServedCamera> entry in cameras)
            {
                if (entry.Key == ComponentOwner || entry.Key.State.RawPosition.Equals(pos))
                {
                    entry.Value.Cut();
                }
            }
        }

        /// <summary>The state of a camera in the extension that serves it, or null if none has yet.</summary>
        internal static ServedCamera Find(CinemachineVirtualCameraBase vcam) =>
            vcam.FindExtension<CinemachineNearface>() is CinemachineNearface extension && extension.cameras.TryGetValue(vcam, out ServedCamera served)
                ? served
                : null;

        /// <summary>The step to ease by and the carrier's velocity, on this extension's clock, given the step that a Brain has passed on.</summary>
        internal (float Seconds, Vector3 CarrierVelocity) Motion(CinemachineBrain brain, float deltaTime)
        {
            bool isReal = brain != null && brain.IgnoresTimeScale() && !Time.inFixedTimeStep;
            float seconds = IgnoreTimeScale && !isReal && CinemachineCore.UniformDeltaTimeOverride < 0 ? RealTime.Of(deltaTime) : deltaTime;
            return (seconds, CarrierVelocity * (IgnoreTimeScale || isReal ? Time.timeScale : 1));
        }

        protected override void OnEnable() => BrainGuards.Listen();

        protected override void OnDestroy()
        {
            Forget();
            base.OnDestroy();
        }

        protected override void PostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            if (stage == CinemachineCore.Stage.Noise || vcam.FindExtension<CinemachineNearface>() != this)
            {
                return;
            }

            // A FreeLook is placed as one camera, not rig by rig.
            bool isRig = vcam != ComponentOwner && !vcam.ParentCamera.IsManager();
            if (stage != CinemachineCore.Stage.Finalize)
            {
                Serve(isRig ? (CinemachineVirtualCameraBase)vcam.ParentCamera : vcam).CorrectionBeforeNoise = state.PositionCorrection;
            }
            else if (!isRig)
            {
                ServedCamera served = Serve(vcam);
                served.Update(ref state, deltaTime);
                Placement = vcam == ComponentOwner ? served.Placement : Placement;
            }
        }

        // Whatever ran later would move a pose that has been proved. Connecting again puts this extension last.
        private void Update()
        {
            if (ComponentOwner != null)
            {
                ConnectToVcam(true);
            }
        }

        private void OnValidate() => Settings.ApplyInspectorChoice();

        private void OnDisable()
        {
            // A camera whose object is deactivated is still updated while it blends out.
            if (!enabled)
            {
                Forget();
            }
        }

        private void OnDrawGizmosSelected()
        {
            foreach (ServedCamera served in cameras.Values)
            {
                served.DrawGizmos();
            }
        }

        private ServedCamera Serve(CinemachineVirtualCameraBase vcam)
        {
            if (!cameras.TryGetValue(vcam, out ServedCamera served))
            {
                cameras.DisposeWhereDestroyed();
                served = cameras[vcam] = new ServedCamera(this, vcam);
            }
            return served;
        }

        private void Forget()
        {
            foreach (ServedCamera served in cameras.Values)
            {
                served.Dispose();
            }
            cameras.Clear();
            Placement = default;
        }
    }
}
