using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Cinemachine
{
    public interface ICinemachineCamera
    {
        CameraState State { get; }
        bool IsValid { get; }
    }

    public sealed class SaveDuringPlayAttribute : Attribute { }

    [System.Diagnostics.CodeAnalysis.SuppressMessage("Usage", "CA2211", Justification = "They are fields in Cinemachine.")]
    public sealed class CinemachineCore
    {
        public static CinemachineBrain.BrainEvent CameraUpdatedEvent = new CinemachineBrain.BrainEvent();
        public static float UniformDeltaTimeOverride = -1;

        public enum Stage { Body, Aim, Noise, Finalize }

        public static CinemachineCore Instance { get; } = new CinemachineCore();
        public static float DeltaTime => Time.deltaTime;

        internal static List<CinemachineVirtualCameraBase> Enabled { get; } = new List<CinemachineVirtualCameraBase>();
        internal static CinemachineBrain Brain { get; set; }

        /// <summary>A camera is updated once for each of these.</summary>
        internal static int Tick { get; set; }

        public CinemachineBrain FindPotentialTargetBrain(CinemachineVirtualCameraBase vcam) => Brain;

        public void OnTargetObjectWarped(Transform target, Vector3 positionDelta) =>
            Enabled.FindAll(vcam => vcam.ParentCamera == null).ForEach(vcam => vcam.OnTargetObjectWarped(target, positionDelta));
    }

    public struct CinemachineBlendDefinition
    {
        public float m_Time;

        public CinemachineBlendDefinition(Style style, float time) => m_Time = style == Style.Cut ? 0 : time;

        public enum Style { Cut, Linear }
    }

    public class CinemachineBlend
    {
        public ICinemachineCamera CamA, CamB;
        public float TimeInBlend, Duration;

        public float BlendWeight => CamA == null ? 1 : TimeInBlend / Duration;
        public CameraState State => CamA is { IsValid: true } ? CameraState.Lerp(CamA.State, CamB.State, BlendWeight) : CamB.State;

        public bool Uses(ICinemachineCamera cam) => cam == CamA || cam == CamB || (CamA is Interrupted earlier && earlier.Blend.Uses(cam));

        internal void Show(ICinemachineCamera chosen, float seconds, float deltaTime)
        {
            if (chosen != CamB)
            {
                CamA = CamA == null ? CamB : new Interrupted { Blend = (CinemachineBlend)MemberwiseClone() };
                (CamB, TimeInBlend, Duration) = (chosen, 0, seconds);
            }
            TimeInBlend += deltaTime;
            CamA = TimeInBlend < Duration ? CamA : null;
            Refresh(deltaTime);
        }

        private void Refresh(float deltaTime)
        {
            (CamA as Interrupted)?.Blend.Refresh(deltaTime);
            (CamA as CinemachineVirtualCameraBase)?.Refresh(deltaTime);
            (CamB as CinemachineVirtualCameraBase)?.Refresh(deltaTime);
        }

        /// <summary>Its cameras go on moving, but its weight stands still, and nothing outside can see into it.</summary>
        private sealed class Interrupted : ICinemachineCamera
        {
            public CinemachineBlend Blend { get; set; }
            public CameraState State => Blend.State;
            public bool IsValid => true;
        }
    }

    /// <summary>Shows the camera that was enabled last, and obeys every override of a lens's mode.</summary>
    [DefaultExecutionOrder(100)]
    public class CinemachineBrain : MonoBehaviour
    {
        public bool m_IgnoreTimeScale;
        public UpdateMethod m_UpdateMethod = UpdateMethod.LateUpdate;
        public CinemachineBlendDefinition m_DefaultBlend;

        private readonly CinemachineBlend shown = new CinemachineBlend();

        public enum UpdateMethod { FixedUpdate, LateUpdate }

        public GameObject ControlledObject => gameObject;
        public Camera OutputCamera => TryGetComponent(out Camera output) ? output : null;
        public CameraState CurrentCameraState { get; private set; }
        public ICinemachineCamera ActiveVirtualCamera => shown.CamB;
        public CinemachineBlend ActiveBlend => shown.CamA == null ? null : shown;

        private float Step => m_IgnoreTimeScale && !Time.inFixedTimeStep ? Time.unscaledDeltaTime : Time.deltaTime;

        private void OnEnable() => CinemachineCore.Brain = this;

        private void FixedUpdate() => UpdateCameras(UpdateMethod.FixedUpdate);

        private void LateUpdate()
        {
            UpdateCameras(UpdateMethod.LateUpdate);
            shown.Show(CinemachineCore.Enabled.FindLast(vcam => vcam.ParentCamera == null), m_DefaultBlend.m_Time, Step);
            if (shown.CamB != null)
            {
                Draw(CurrentCameraState = shown.State, OutputCamera);
            }
            CinemachineCore.CameraUpdatedEvent.Invoke(this);
        }

        private void UpdateCameras(UpdateMethod now)
        {
            CinemachineCore.Tick += now == m_UpdateMethod ? 1 : 0;
            for (int i = 0; now == m_UpdateMethod && i < CinemachineCore.Enabled.Count; i++)
            {
                CinemachineCore.Enabled[i].Refresh(Step);
            }
        }

        private void Draw(CameraState state, Camera camera)
        {
            LensSettings lens = state.Lens;
            transform.SetPositionAndRotation(state.FinalPosition, state.FinalOrientation);
            (camera.orthographic, camera.usePhysicalProperties, camera.lensShift) = (lens.Orthographic, lens.IsPhysicalCamera, lens.LensShift);
            (camera.nearClipPlane, camera.fieldOfView, camera.orthographicSize) = (lens.NearClipPlane, lens.FieldOfView, lens.OrthographicSize);
            if (lens.IsPhysicalCamera)
            {
                (camera.sensorSize, camera.gateFit) = (lens.SensorSize, lens.GateFit);
                camera.focalLength = Camera.FieldOfViewToFocalLength(lens.FieldOfView, lens.SensorSize.y);
            }
        }

        public class BrainEvent : UnityEvent<CinemachineBrain> { }
    }
}
