using System;
using UnityEngine;

namespace Cinemachine
{
    public abstract class CinemachineExtension : MonoBehaviour
    {
        public CinemachineVirtualCameraBase VirtualCamera => TryGetComponent(out CinemachineVirtualCameraBase owner) ? owner : null;

        public virtual void ForceCameraPosition(Vector3 pos, Quaternion rot) { }

        public virtual void OnTargetObjectWarped(Transform target, Vector3 positionDelta) { }

        public void InvokePostPipelineStageCallback(CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime) =>
            PostPipelineStageCallback(vcam, stage, ref state, deltaTime);

        protected abstract void PostPipelineStageCallback(CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime);

        protected virtual void ConnectToVcam(bool connect)
        {
            VirtualCamera?.Extensions.Remove(this);
            if (connect && VirtualCamera == null)
            {
                Debug.LogError("The extension has no camera.", this);
            }
            else if (connect)
            {
                VirtualCamera.Extensions.Add(this);
            }
        }

        protected virtual void OnEnable() { }

        protected virtual void Awake() => ConnectToVcam(true);

        protected virtual void OnDestroy() => ConnectToVcam(false);
    }

    public abstract class CinemachineComponentBase : MonoBehaviour
    {
        public abstract bool IsValid { get; }
        public abstract CinemachineCore.Stage Stage { get; }
        public CinemachineVirtualCameraBase VirtualCamera => transform.parent.TryGetComponent(out CinemachineVirtualCameraBase vcam) ? vcam : null;

        public abstract void MutateCameraState(ref CameraState curState, float deltaTime);
    }

    public class Cinemachine3rdPersonFollow : CinemachineComponentBase
    {
        public Vector3 Damping, ShoulderOffset;
        public float VerticalArmLength, CameraSide, CameraDistance;

        private Vector3? lagging;

        public override CinemachineCore.Stage Stage => CinemachineCore.Stage.Body;
        public override bool IsValid => VirtualCamera.Follow != null;

        public override void MutateCameraState(ref CameraState curState, float deltaTime)
        {
            Transform player = VirtualCamera.Follow;
            lagging = Vector3.Lerp(player.position, lagging ?? player.position, Damping.x > 0 ? MathF.Pow(0.01f, deltaTime / Damping.x) : 0);
            var shoulder = new Vector3(ShoulderOffset.x * (2 * CameraSide - 1), ShoulderOffset.y, ShoulderOffset.z);
            Quaternion level = Quaternion.LookRotation(Vector3.ProjectOnPlane(player.rotation * Vector3.forward, Vector3.up));
            curState.RawOrientation = player.rotation;
            curState.RawPosition = lagging.Value + level * shoulder + player.rotation * new Vector3(0, VerticalArmLength, -CameraDistance);
        }
    }

    /// <summary>It always cancels noise: it picks its point after the body, and turns the camera to it at the last stage.</summary>
    public class Cinemachine3rdPersonAim : CinemachineExtension
    {
        public LayerMask AimCollisionFilter;
        public float AimDistance;

        public Vector3 AimTarget { get; private set; }

        protected override void PostPipelineStageCallback(CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            if (stage == CinemachineCore.Stage.Body)
            {
                Vector3 way = vcam.Follow.rotation * Vector3.forward;
                var ray = new Ray(state.FinalPosition + way * Vector3.Dot(vcam.Follow.position - state.FinalPosition, way), way);
                bool hits = Physics.Raycast(ray, out RaycastHit hit, AimDistance, AimCollisionFilter, QueryTriggerInteraction.Ignore);
                AimTarget = state.ReferenceLookAt = hits ? hit.point : ray.GetPoint(AimDistance);
            }
            if (stage == CinemachineCore.Stage.Finalize)
            {
                (state.RawOrientation, state.OrientationCorrection) = (Quaternion.LookRotation(state.ReferenceLookAt - state.FinalPosition), Quaternion.identity);
            }
        }
    }
}
