using System;
using UnityEngine;

namespace Unity.Cinemachine
{
    /// <summary>The shoulder and the lag end up in the raw position, with no sign of either in the state.</summary>
    public class CinemachineThirdPersonFollow : CinemachineComponentBase
    {
        public Vector3 Damping;
        public Vector3 ShoulderOffset;
        public float VerticalArmLength;
        public float CameraSide;
        public float CameraDistance;

        private Vector3 trailing;

        public override bool IsValid => VirtualCamera.Follow != null;
        public override CinemachineCore.Stage Stage => CinemachineCore.Stage.Body;

        public override void MutateCameraState(ref CameraState curState, float deltaTime)
        {
            Transform target = VirtualCamera.Follow;
            bool lags = VirtualCamera.PreviousStateIsValid && Damping.x > 0;
            trailing = Vector3.Lerp(target.position, trailing, lags ? MathF.Pow(0.01f, deltaTime / Damping.x) : 0);
            Pose(ref curState, trailing, target.rotation, ShoulderOffset, CameraSide, new Vector3(0, VerticalArmLength, -CameraDistance));
        }

        internal static void Pose(ref CameraState state, Vector3 root, Quaternion aim, Vector3 shoulder, float side, Vector3 arm)
        {
            Quaternion heading = Quaternion.LookRotation(Vector3.ProjectOnPlane(aim * Vector3.forward, state.ReferenceUp), state.ReferenceUp);
            shoulder.x *= 2 * side - 1;
            (state.RawPosition, state.RawOrientation) = (root + heading * shoulder + aim * arm, aim);
        }
    }

    [Obsolete("Cinemachine 2")]
    public class Cinemachine3rdPersonFollow : CinemachineComponentBase
    {
        public Vector3 ShoulderOffset;
        public float VerticalArmLength;
        public float CameraSide;
        public float CameraDistance;

        public override bool IsValid => VirtualCamera.Follow != null;
        public override CinemachineCore.Stage Stage => CinemachineCore.Stage.Body;

        public override void MutateCameraState(ref CameraState curState, float deltaTime) => CinemachineThirdPersonFollow.Pose(
            ref curState, VirtualCamera.Follow.position, VirtualCamera.Follow.rotation, ShoulderOffset, CameraSide,
            new Vector3(0, VerticalArmLength, -CameraDistance));
    }

    /// <summary>
    /// To cancel noise, it picks its point after the body, and turns the camera to that point at the last stage.
    /// Otherwise it picks the point at the last stage.
    /// </summary>
    public class CinemachineThirdPersonAim : CinemachineExtension
    {
        public LayerMask AimCollisionFilter;
        public float AimDistance;
        public bool NoiseCancellation = true;

        private readonly RaycastHit[] hits = new RaycastHit[1];

        public Vector3 AimTarget { get; private set; }

        protected override void PostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            Vector3 eye = state.GetFinalPosition();
            if (stage == (NoiseCancellation ? CinemachineCore.Stage.Body : CinemachineCore.Stage.Finalize))
            {
                Vector3 way = (NoiseCancellation ? vcam.Follow.rotation : state.GetCorrectedOrientation()) * Vector3.forward;
                float toPlayer = Vector3.Dot(vcam.Follow.position - eye, way);
                int count = gameObject.scene.GetPhysicsScene().Raycast(
                    eye + way * toPlayer, way, hits, AimDistance - toPlayer, AimCollisionFilter, QueryTriggerInteraction.Ignore);
                AimTarget = state.ReferenceLookAt = eye + way * (count > 0 ? toPlayer + hits[0].distance : AimDistance);
            }
            else if (stage == CinemachineCore.Stage.Finalize)
            {
                state.RawOrientation = Quaternion.LookRotation(state.ReferenceLookAt - eye, state.ReferenceUp);
                state.OrientationCorrection = Quaternion.identity;
            }
        }
    }
}
