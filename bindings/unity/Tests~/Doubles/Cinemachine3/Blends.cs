using UnityEngine;

namespace Unity.Cinemachine
{
    public struct CinemachineBlendDefinition
    {
        public float Time;

        public CinemachineBlendDefinition(Styles style, float time) => Time = style == Styles.Cut ? 0 : time;

        public enum Styles
        {
            Cut,
            Linear,
        }
    }

    public class CinemachineBlend
    {
        public ICinemachineCamera CamA;
        public ICinemachineCamera CamB;
        public float TimeInBlend;
        public float Duration;

        public float BlendWeight => CamA == null ? 1 : TimeInBlend / Duration;

        public CameraState State =>
            CamA is { IsValid: true } ? CameraState.Lerp(CamA.State, CamB.State, BlendWeight) : CamB?.State ?? CameraState.Default;

        public bool Uses(ICinemachineCamera cam) => cam == CamA || cam == CamB || (CamA is NestedBlendSource nested && nested.Blend.Uses(cam));

        /// <summary>Starts a blend if the camera is new, and updates every camera in it, active or not.</summary>
        internal void Show(CinemachineVirtualCameraBase chosen, CinemachineBlendDefinition definition, float deltaTime)
        {
            if (!ReferenceEquals(chosen, CamB))
            {
                CamA = chosen is null ? null
                    : CamA != null ? new NestedBlendSource((CinemachineBlend)MemberwiseClone())
                    : CamB is CinemachineCamera { BlendHint: CinemachineCore.BlendHints.FreezeWhenBlendingOut } ? new Snapshot { State = CamB.State }
                    : CamB;
                (CamB, TimeInBlend, Duration) = (chosen, 0, definition.Time);
            }
            Advance(deltaTime);
        }

        private void Advance(float deltaTime)
        {
            TimeInBlend += deltaTime;
            CamA = TimeInBlend < Duration ? CamA : null;
            (CamA as NestedBlendSource)?.Blend.Advance(deltaTime);
            (CamA as CinemachineVirtualCameraBase)?.UpdateOnce(deltaTime);
            (CamB as CinemachineVirtualCameraBase)?.UpdateOnce(deltaTime);
        }

        private sealed class Snapshot : ICinemachineCamera
        {
            public CameraState State { get; set; }
            public bool IsValid => true;
            public ICinemachineMixer ParentCamera => null;
        }
    }

    public class NestedBlendSource : ICinemachineCamera
    {
        public NestedBlendSource(CinemachineBlend blend) => Blend = blend;

        public CinemachineBlend Blend { get; }
        public CameraState State => Blend.State;
        public bool IsValid => true;
        public ICinemachineMixer ParentCamera => null;
    }

    /// <summary>Shows the camera that was enabled last. A scene of the double has one Brain.</summary>
    [DefaultExecutionOrder(100)]
    public class CinemachineBrain : MonoBehaviour
    {
        public bool IgnoreTimeScale;
        public UpdateMethods UpdateMethod = UpdateMethods.LateUpdate;
        public Transform WorldUpOverride;
        public LensModeOverrideSettings LensModeOverride = new LensModeOverrideSettings { DefaultMode = LensSettings.OverrideModes.Perspective };
        public CinemachineBlendDefinition DefaultBlend = new CinemachineBlendDefinition(CinemachineBlendDefinition.Styles.Linear, 2);

        public enum UpdateMethods
        {
            FixedUpdate,
            LateUpdate,
        }

        public GameObject ControlledObject => gameObject;
        public Camera OutputCamera => TryGetComponent(out Camera output) ? output : null;
        public CameraState State { get; private set; }
        public ICinemachineCamera ActiveVirtualCamera => Shown.CamB;
        public CinemachineBlend ActiveBlend => Shown.CamA == null ? null : Shown;

        internal static CinemachineBrain Current { get; private set; }
        internal static int Frame { get; private set; }
        internal CinemachineBlend Shown { get; } = new CinemachineBlend();

        private void OnEnable() => Current = this;

        private void FixedUpdate()
        {
            Frame += UpdateMethod == UpdateMethods.FixedUpdate ? 1 : 0;
            for (int i = 0; UpdateMethod == UpdateMethods.FixedUpdate && i < CinemachineVirtualCameraBase.Enabled.Count; i++)
            {
                CinemachineVirtualCameraBase.Enabled[i].UpdateOnce(Time.deltaTime);
            }
        }

        private void LateUpdate()
        {
            Frame += UpdateMethod == UpdateMethods.LateUpdate ? 1 : 0;
            float deltaTime = IgnoreTimeScale ? Time.unscaledDeltaTime : Time.deltaTime;
            CinemachineVirtualCameraBase chosen = null;
            foreach (CinemachineVirtualCameraBase vcam in CinemachineVirtualCameraBase.Enabled)
            {
                vcam.UpdateOnce(deltaTime);
                chosen = vcam.ParentCamera == null ? vcam : chosen;
            }
            Shown.Show(chosen, DefaultBlend, deltaTime);
            if (chosen != null)
            {
                State = Shown.State;
                transform.SetPositionAndRotation(State.GetFinalPosition(), State.GetFinalOrientation());
                Apply(State.Lens, OutputCamera);
            }
            CinemachineCore.CameraUpdatedEvent.Invoke(this);
        }

        private void Apply(LensSettings lens, Camera camera)
        {
            LensSettings.OverrideModes mode = lens.ModeOverride == LensSettings.OverrideModes.None ? LensModeOverride.DefaultMode : lens.ModeOverride;
            if (LensModeOverride.Enabled && mode != LensSettings.OverrideModes.None)
            {
                camera.orthographic = mode == LensSettings.OverrideModes.Orthographic;
                camera.usePhysicalProperties = mode == LensSettings.OverrideModes.Physical;
            }
            LensSettings.PhysicalSettings body = lens.PhysicalProperties;
            (camera.nearClipPlane, camera.fieldOfView, camera.orthographicSize) = (lens.NearClipPlane, lens.FieldOfView, lens.OrthographicSize);
            (camera.sensorSize, camera.gateFit, camera.lensShift) = (body.SensorSize, body.GateFit, body.LensShift);
            camera.focalLength = Camera.FieldOfViewToFocalLength(lens.FieldOfView, body.SensorSize.y);
        }

        public struct LensModeOverrideSettings
        {
            public bool Enabled;
            public LensSettings.OverrideModes DefaultMode;
        }
    }
}
