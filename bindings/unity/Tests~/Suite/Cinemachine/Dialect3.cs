#if NEARFACE_CINEMACHINE_3
using Unity.Cinemachine;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>How a user of Cinemachine 3 sets things up. The tests are the same for both versions.</summary>
    internal static class Dialect
    {
        public static readonly bool[] NoiseCancellations = { true, false };

        public static CinemachineVirtualCameraBase AddCamera(this GameObject host)
        {
            CinemachineCamera vcam = host.AddComponent<CinemachineCamera>();
            vcam.StandbyUpdate = CinemachineVirtualCameraBase.StandbyUpdateMode.Always;
            return vcam;
        }

        public static ref LensSettings Lens(this CinemachineVirtualCameraBase vcam) => ref ((CinemachineCamera)vcam).Lens;

        public static void SetSensor(this CinemachineVirtualCameraBase vcam, Vector2 size, Camera.GateFitMode fit, Vector2 shift) =>
            vcam.Lens().PhysicalProperties = new LensSettings.PhysicalSettings { SensorSize = size, GateFit = fit, LensShift = shift };

        public static T AddToPipeline<T>(this CinemachineVirtualCameraBase vcam) where T : CinemachineComponentBase => vcam.gameObject.AddComponent<T>();

        public static CinemachineThirdPersonFollow AddThirdPersonFollow(this CinemachineVirtualCameraBase vcam) => vcam.AddToPipeline<CinemachineThirdPersonFollow>();

        public static CinemachineThirdPersonAim AddThirdPersonAim(this CinemachineVirtualCameraBase vcam, bool cancelsNoise)
        {
            CinemachineThirdPersonAim aim = vcam.gameObject.AddComponent<CinemachineThirdPersonAim>();
            aim.NoiseCancellation = cancelsNoise;
            return aim;
        }

        public static void BlendFor(this CinemachineBrain brain, float seconds) => brain.DefaultBlend = Linear(seconds);

        public static void UpdateWithPhysics(this CinemachineBrain brain) => brain.UpdateMethod = CinemachineBrain.UpdateMethods.FixedUpdate;

        public static void Warp(Transform target, Vector3 offset) => CinemachineCore.OnTargetObjectWarped(target, offset);

        public static CinemachineVirtualCameraBase AddSwitch(this GameObject host) => host.AddComponent<Switch>();

        /// <summary>Shows the first camera for a moment, and then blends to the second for a second.</summary>
        public static void Play(this CinemachineVirtualCameraBase manager, CinemachineVirtualCameraBase first, CinemachineVirtualCameraBase second) =>
            (((Switch)manager).Cameras, ((Switch)manager).DefaultBlend) = ((first, second), Linear(1));

        private static CinemachineBlendDefinition Linear(float seconds) => new CinemachineBlendDefinition(CinemachineBlendDefinition.Styles.Linear, seconds);

        private sealed class Switch : CinemachineCameraManagerBase
        {
            private float seconds;

            public (CinemachineVirtualCameraBase First, CinemachineVirtualCameraBase Second) Cameras { get; set; }

            protected override CinemachineVirtualCameraBase ChooseCurrentCamera(Vector3 worldUp, float deltaTime) =>
                (seconds += Mathf.Max(deltaTime, 0)) > 0.1f ? Cameras.Second : Cameras.First;
        }
    }
}
#endif
