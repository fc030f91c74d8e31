using System.Runtime.CompilerServices;
using UnityEngine;

[assembly: InternalsVisibleTo("Nearface.Tests")]

namespace Unity.Cinemachine
{
    public struct LensSettings
    {
        public float FieldOfView;
        public float OrthographicSize;
        public float NearClipPlane;
        public float FarClipPlane;
        public float Dutch;
        public PhysicalSettings PhysicalProperties;

        public bool Orthographic { get; internal set; }
        public bool IsPhysicalCamera { get; internal set; }

        /// <summary>For a physical camera this is the sensor's shape, not the screen's.</summary>
        public float Aspect => IsPhysicalCamera ? PhysicalProperties.SensorSize.x / PhysicalProperties.SensorSize.y : ScreenAspect;

        internal float ScreenAspect { get; set; }

        public struct PhysicalSettings
        {
            public Camera.GateFitMode GateFit;
            public Vector2 SensorSize;
            public Vector2 LensShift;
        }
    }

    public struct CameraState
    {
        public LensSettings Lens;
        public Vector3 RawPosition;
        public Quaternion RawOrientation;
        public Vector3 PositionCorrection;
    }

    public static class CameraStateExtensions
    {
        public static Vector3 GetFinalPosition(this CameraState s) => s.RawPosition + s.PositionCorrection;

        public static Quaternion GetFinalOrientation(this CameraState s) =>
            s.RawOrientation * Quaternion.AngleAxis(s.Lens.Dutch, Vector3.forward);
    }

    public static class CinemachineCore
    {
        public enum Stage
        {
            Body,
            Aim,
            Noise,
            Finalize,
        }

        public static bool IsLive(ICinemachineCamera vcam) => ((CinemachineVirtualCameraBase)vcam).IsLive;

        public static CinemachineBrain FindPotentialTargetBrain(CinemachineVirtualCameraBase vcam) => vcam.Brain;
    }

    public interface ICinemachineCamera { }

    public class CinemachineBrain : MonoBehaviour
    {
        public Camera OutputCamera => TryGetComponent(out Camera output) ? output : null;
    }

    public class CinemachineVirtualCameraBase : MonoBehaviour, ICinemachineCamera
    {
        public virtual Transform Follow { get; set; }
        public virtual Transform LookAt { get; set; }
        public virtual bool PreviousStateIsValid { get; set; }

        internal CinemachineBrain Brain { get; set; }
        internal bool IsLive { get; set; } = true;
        internal Vector3 Shake { get; set; }

        /// <summary>One pass of the pipeline, with an extension of this camera or of its manager.</summary>
        internal CameraState RunPipeline(CinemachineExtension extension, LensSettings lens, float deltaTime)
        {
            var state = new CameraState { Lens = lens, RawPosition = transform.position, RawOrientation = transform.rotation };
            for (var stage = CinemachineCore.Stage.Body; stage <= CinemachineCore.Stage.Finalize; stage++)
            {
                if (stage == CinemachineCore.Stage.Noise)
                {
                    state.PositionCorrection += Shake;
                }
                if (extension.enabled)
                {
                    extension.InvokePostPipelineStageCallback(this, stage, ref state, deltaTime);
                }
            }
            PreviousStateIsValid = true;
            return state;
        }
    }

    public class CinemachineCameraManagerBase : CinemachineVirtualCameraBase { }

    public abstract class CinemachineExtension : MonoBehaviour
    {
        public CinemachineVirtualCameraBase ComponentOwner => TryGetComponent(out CinemachineVirtualCameraBase owner) ? owner : null;

        public virtual void OnTargetObjectWarped(CinemachineVirtualCameraBase vcam, Transform target, Vector3 positionDelta) { }

        public void InvokePostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime) =>
            PostPipelineStageCallback(vcam, stage, ref state, deltaTime);

        protected virtual void Awake() { }

        protected virtual void OnEnable() { }

        protected virtual void OnDestroy() { }

        protected virtual void PostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        { }
    }
}
