#if NEARFACE_CINEMACHINE_2
using Cinemachine;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>How a user of Cinemachine 2 sets things up. The tests are the same for both versions.</summary>
    internal static class Dialect
    {
        public static readonly bool[] NoiseCancellations = { true };

        public static CinemachineVirtualCameraBase AddCamera(this GameObject host)
        {
            CinemachineVirtualCamera vcam = host.AddComponent<CinemachineVirtualCamera>();
            vcam.m_StandbyUpdate = CinemachineVirtualCameraBase.StandbyUpdateMode.Always;
            return vcam;
        }

        public static ref LensSettings Lens(this CinemachineVirtualCameraBase vcam) => ref ((CinemachineVirtualCamera)vcam).m_Lens;

        public static void SetSensor(this CinemachineVirtualCameraBase vcam, Vector2 size, Camera.GateFitMode fit, Vector2 shift) =>
            (vcam.Lens().SensorSize, vcam.Lens().GateFit, vcam.Lens().LensShift) = (size, fit, shift);

        public static T AddToPipeline<T>(this CinemachineVirtualCameraBase vcam) where T : CinemachineComponentBase =>
            ((CinemachineVirtualCamera)vcam).AddCinemachineComponent<T>();

        public static Cinemachine3rdPersonFollow AddThirdPersonFollow(this CinemachineVirtualCameraBase vcam) => vcam.AddToPipeline<Cinemachine3rdPersonFollow>();

        public static Cinemachine3rdPersonAim AddThirdPersonAim(this CinemachineVirtualCameraBase vcam, bool cancelsNoise) =>
            cancelsNoise ? vcam.gameObject.AddComponent<Cinemachine3rdPersonAim>() : throw new System.NotSupportedException();

        public static void BlendFor(this CinemachineBrain brain, float seconds) => brain.m_DefaultBlend = Linear(seconds);

        public static void UpdateWithPhysics(this CinemachineBrain brain) => brain.m_UpdateMethod = CinemachineBrain.UpdateMethod.FixedUpdate;

        public static void Warp(Transform target, Vector3 offset) => CinemachineCore.Instance.OnTargetObjectWarped(target, offset);

        public static CinemachineVirtualCameraBase AddSwitch(this GameObject host) => host.AddComponent<CinemachineBlendListCamera>();

        /// <summary>Shows the first camera for a moment, and then blends to the second for a second.</summary>
        public static void Play(this CinemachineVirtualCameraBase manager, CinemachineVirtualCameraBase first, CinemachineVirtualCameraBase second) =>
            ((CinemachineBlendListCamera)manager).m_Instructions = new[]
            {
                new CinemachineBlendListCamera.Instruction { m_VirtualCamera = first, m_Hold = 0.1f },
                new CinemachineBlendListCamera.Instruction { m_VirtualCamera = second, m_Blend = Linear(1) },
            };

        private static CinemachineBlendDefinition Linear(float seconds) => new CinemachineBlendDefinition(CinemachineBlendDefinition.Style.Linear, seconds);
    }
}
#endif
