using System;
using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    /// <summary>What the extension does, and remembers, for one Cinemachine camera.</summary>
    internal sealed class ServedCamera : IDisposable
    {
        // The factors by which Cinemachine's Deoccluder marks a shot down, so that ClearShot can compare ours with its.
        private const float HiddenQuality = 0.2f;
        private const float DisplacedQuality = 0.8f;
        private const float WarpToleranceMetres = 0.01f;

        private readonly CinemachineVirtualCameraBase vcam;
        private readonly CameraMix children = new CameraMix();
        private readonly RigReader reader = new RigReader();
        private CameraDriver driver;
        private BlendGuard guard;
        private bool isCutDue;
        private Vector3? warp;
        private (Transform Transform, Vector3 Position) landmark;

        public ServedCamera(CinemachineNearface extension, CinemachineVirtualCameraBase vcam) => (Extension, this.vcam) = (extension, vcam);

        public CinemachineNearface Extension { get; }
        public Placement Placement { get; private set; }

        /// <summary>What the camera's state is made of. It has no target while nothing is known of the state.</summary>
        public Framing Framing { get; private set; }

        /// <summary>Whether the latest update had nothing to do with the one before it.</summary>
        public bool WasCut { get; private set; }

        public bool HasAim { get; private set; }

        /// <summary>All that is added to this later is noise or an impulse.</summary>
        public Vector3 CorrectionBeforeNoise { get; set; }

        public PhysicsScene Scene => vcam.gameObject.scene.GetPhysicsScene();

        public void Cut() => (isCutDue, Framing) = (true, default);

        /// <summary>The child of a manager hears of one warp several times.</summary>
        public void Warp(Transform target, Vector3 offset)
        {
            if (target != null && (target == Framing.Target || target == Framing.SecondTarget))
            {
                (warp, Framing) = (offset, default);
            }
        }

        public void Update(ref CameraState state, float deltaTime)
        {
            bool isCut = vcam.TakeCut() || isCutDue || deltaTime < 0;
            if (!isCut && warp is Vector3 offset && HasTheWorldMovedBy(offset))
            {
                driver.ShiftOrigin(offset);
            }
            else if (isCut || warp != null)
            {
                driver?.Reset();
            }
            (WasCut, isCutDue, warp) = (isCut || warp != null, false, null);
            deltaTime = Mathf.Max(deltaTime, 0);

            if (!vcam.IsManager())
            {
                UpdateRig(ref state, deltaTime);
                return;
            }
            children.Clear();
            children.AddChildren(vcam, state.RawPosition, 1);
            if (vcam is CinemachineMixingCamera)
            {
                (Framing, HasAim) = (children.Framing, children.Leader?.HasAim ?? false);
                Place(ref state, deltaTime);
            }
            else
            {
                GuardChildren(ref state, deltaTime);
            }
        }

        public void DrawGizmos() => driver?.DrawGizmos();

        public void Dispose()
        {
            driver?.Dispose();
            guard?.Dispose();
        }

        // Cinemachine has one call for a teleport, which is a cut, and for a shift of the origin, which is not.
        private bool HasTheWorldMovedBy(Vector3 offset) =>
            landmark.Transform != null && (landmark.Transform.position - landmark.Position - offset).magnitude < WarpToleranceMetres;

        private void UpdateRig(ref CameraState state, float deltaTime)
        {
            (CinemachineExtension aim, bool cancelsNoise) = vcam.ThirdPersonAim();
            HasAim = aim != null && vcam.Follow != null;
            if (HasAim && cancelsNoise)
            {
                // It may not have turned the camera yet, and the turned pose is the one to prove.
                aim.InvokePostPipelineStageCallback(vcam, CinemachineCore.Stage.Finalize, ref state, deltaTime);
            }
            Framing framing = reader.Read(Extension, vcam, state, HasAim);
            Vector3 noise = state.PositionCorrection - CorrectionBeforeNoise;
            if (framing.Target != null)
            {
                Vector3 shoulder = state.GetFinalOrientation() * Extension.ShoulderOffset;
                state.PositionCorrection += shoulder;
                (framing.Shoulder, framing.Shake) = (framing.Shoulder + shoulder, framing.Shake + noise);
            }
            Framing = framing;

            // The children of a mixing camera are never drawn, so only their mix is placed.
            if (vcam == Extension.ComponentOwner || vcam.ParentCamera is not CinemachineMixingCamera)
            {
                driver ??= new CameraDriver(vcam);
                driver.Follow(framing.Target);
                Place(ref state, deltaTime);
            }
            if (HasAim)
            {
                AimAgain(aim, cancelsNoise, ref state, noise, deltaTime);
            }
        }

        private void Place(ref CameraState state, float deltaTime)
        {
            driver ??= new CameraDriver(vcam);
            if (Framing.Target == null)
            {
                driver.Reset();
                Placement = default;
                return;
            }
            CinemachineBrain brain = vcam.FindBrain();
            WantedView view = state.ToView(brain);
            (view.Scene, view.Framing, view.SideLock) = (Scene, Framing, Extension.SideLock);
            (deltaTime, view.CarrierVelocity) = Extension.Motion(brain, deltaTime);
            view.Restraints = HasAim ? Restraints.KeepAim : Restraints.None;
            Adopt(driver.Place(view, Extension.Obstacles, Extension.Settings, deltaTime), view.Framing, ref state);
            state.ShotQuality *= QualityOf(Placement, (view.Position - view.Framing.Shake - view.Framing.Shoulder - view.Framing.Pivot).magnitude);

            Transform near = Placement.Blocker != null ? Placement.Blocker.transform : landmark.Transform;
            landmark = near != null ? (near, near.position) : default;
        }

        private void GuardChildren(ref CameraState state, float deltaTime)
        {
            guard ??= new BlendGuard(vcam);
            Placement = guard.Check(children, state, vcam.FindBrain(), deltaTime);
            (Framing, HasAim, WasCut) = (default, children.Leader?.HasAim ?? false, !guard.HasContinued);
            if (guard.IsGuarding)
            {
                Adopt(Placement, guard.Framing, ref state);
            }
        }

        private void Adopt(Placement placement, Framing framing, ref CameraState state)
        {
            state.MoveTo(placement);
            placement.Position = state.GetFinalPosition();
            (framing.Shoulder, framing.Shake) = (placement.Shoulder, Vector3.zero);
            (Placement, Framing) = (placement, framing);
        }

        private static float QualityOf(in Placement placement, float wantedDistance) =>
            placement.Verdict == Verdict.NoClearPlace || (placement.Notes & Notes.Occluded) != 0 ? HiddenQuality
            : (placement.Notes & Notes.Blocked) == 0 || wantedDistance <= 0 ? 1
            : Mathf.Lerp(HiddenQuality, DisplacedQuality, placement.Distance / wantedDistance);

        // Third Person Aim chose its point from where the camera was before it was placed.
        private void AimAgain(CinemachineExtension aim, bool cancelsNoise, ref CameraState state, Vector3 noise, float deltaTime)
        {
            if (!cancelsNoise)
            {
                aim.InvokePostPipelineStageCallback(vcam, CinemachineCore.Stage.Finalize, ref state, deltaTime);
                return;
            }
            CameraState calm = state;
            calm.PositionCorrection -= noise;
            aim.InvokePostPipelineStageCallback(vcam, CinemachineCore.Stage.Body, ref calm, deltaTime);

            // With the point in the middle of the view, it has nothing left to turn if it runs after this.
            Vector3 eye = state.GetFinalPosition();
            state.ReferenceLookAt = eye + state.GetFinalOrientation() * Vector3.forward * (calm.ReferenceLookAt - eye).magnitude;
        }
    }
}
