using System;
using UnityEngine;
using UnityEngine.Events;

namespace Unity.Cinemachine
{
    public interface ICinemachineCamera
    {
        CameraState State { get; }
        bool IsValid { get; }
        ICinemachineMixer ParentCamera { get; }
    }

    public interface ICinemachineMixer : ICinemachineCamera { }

    public interface IShotQualityEvaluator { }

    public sealed class SaveDuringPlayAttribute : Attribute { }

    [System.Diagnostics.CodeAnalysis.SuppressMessage("Usage", "CA2211", Justification = "They are fields in Cinemachine.")]
    public static class CinemachineCore
    {
        public static BrainEvent CameraUpdatedEvent = new BrainEvent();
        public static float UniformDeltaTimeOverride = -1;

        public enum Stage
        {
            Body,
            Aim,
            Noise,
            Finalize,
        }

        [Flags]
        public enum BlendHints
        {
            FreezeWhenBlendingOut = 32,
        }

        public static float DeltaTime => Time.deltaTime;

        public static bool IsLive(ICinemachineCamera vcam) => vcam.ParentCamera switch
        {
            CinemachineCameraManagerBase manager => manager.IsLiveChild(vcam) && IsLive(manager),
            ICinemachineMixer parent => IsLive(parent),
            _ => CinemachineBrain.Current != null && CinemachineBrain.Current.Shown.Uses(vcam),
        };

        public static CinemachineBrain FindPotentialTargetBrain(CinemachineVirtualCameraBase vcam) => CinemachineBrain.Current;

        public static void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            foreach (CinemachineVirtualCameraBase vcam in CinemachineVirtualCameraBase.Enabled.FindAll(vcam => vcam.ParentCamera == null))
            {
                vcam.OnTargetObjectWarped(target, positionDelta);
            }
        }

        public class BrainEvent : UnityEvent<CinemachineBrain> { }
    }

    public abstract class CinemachineComponentBase : MonoBehaviour
    {
        public CinemachineVirtualCameraBase VirtualCamera => TryGetComponent(out CinemachineVirtualCameraBase vcam) ? vcam : null;

        public abstract bool IsValid { get; }
        public abstract CinemachineCore.Stage Stage { get; }

        public abstract void MutateCameraState(ref CameraState curState, float deltaTime);
    }

    /// <summary>Extensions run in the order in which they last connected, whether their object is active or not.</summary>
    public abstract class CinemachineExtension : MonoBehaviour
    {
        public CinemachineVirtualCameraBase ComponentOwner => TryGetComponent(out CinemachineVirtualCameraBase owner) ? owner : null;

        public virtual void OnTargetObjectWarped(CinemachineVirtualCameraBase vcam, Transform target, Vector3 positionDelta) { }

        public virtual void ForceCameraPosition(Vector3 pos, Quaternion rot) { }

        public void InvokePostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime) =>
            PostPipelineStageCallback(vcam, stage, ref state, deltaTime);

        protected virtual void Awake() => ConnectToVcam(true);

        protected virtual void OnEnable() { }

        protected virtual void OnDestroy() => ConnectToVcam(false);

        protected virtual void ConnectToVcam(bool connect)
        {
            ComponentOwner?.Extensions.Remove(this);
            if (connect)
            {
                ComponentOwner?.Extensions.Add(this);
            }
        }

        protected virtual void PostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        { }
    }
}
