#if NEARFACE_CINEMACHINE_3
using Unity.Cinemachine;
using UnityEngine;
using Modes = Unity.Cinemachine.LensSettings.OverrideModes;

namespace Nearface
{
    /// <summary>What Cinemachine 3 names or stores in its own way. Cinemachine2 has the same members, and neither decides anything.</summary>
    internal static class Cinemachine3
    {
        public static CameraState DrawnState(this CinemachineBrain brain) => brain.State;

        public static bool IgnoresTimeScale(this CinemachineBrain brain) => brain.IgnoreTimeScale;

        public static CinemachineBrain FindBrain(this CinemachineVirtualCameraBase vcam) => CinemachineCore.FindPotentialTargetBrain(vcam);

        /// <summary>Whether it shows one of its children, or a blend of them.</summary>
        public static bool IsManager(this ICinemachineCamera camera) => camera is CinemachineCameraManagerBase;

        public static bool Shows(this CinemachineVirtualCameraBase manager, CinemachineVirtualCameraBase child) =>
            ((CinemachineCameraManagerBase)manager).IsLiveChild(child);

        /// <summary>The blend that a manager, or a blend that was interrupted, stands for. It is null if there is none to be seen.</summary>
        public static CinemachineBlend VisibleBlend(this ICinemachineCamera camera) => camera switch
        {
            NestedBlendSource nested => nested.Blend,
            CinemachineCameraManagerBase manager and not CinemachineMixingCamera => manager.ActiveBlend,
            _ => null,
        };

        /// <summary>Whether Cinemachine has asked for a cut since the last update.</summary>
        public static bool TakeCut(this CinemachineVirtualCameraBase vcam) => !vcam.PreviousStateIsValid;

        public static (CinemachineExtension Extension, bool CancelsNoise) ThirdPersonAim(this CinemachineVirtualCameraBase vcam) =>
            vcam.FindExtension<CinemachineThirdPersonAim>() is CinemachineThirdPersonAim aim ? (aim, aim.NoiseCancellation) : default;

        public static (Vector3 Shoulder, float Side, float Arm)? ThirdPersonFollow(this CinemachineVirtualCameraBase vcam) =>
            vcam.GetCinemachineComponent(CinemachineCore.Stage.Body) switch
            {
                CinemachineThirdPersonFollow { IsValid: true } rig => (rig.ShoulderOffset, rig.CameraSide, rig.VerticalArmLength),
#if !CINEMACHINE_NO_CM2_SUPPORT
#pragma warning disable CS0618 // Projects that began on Cinemachine 2 still have it.
                Cinemachine3rdPersonFollow { IsValid: true } rig => (rig.ShoulderOffset, rig.CameraSide, rig.VerticalArmLength),
#pragma warning restore CS0618
#endif
                _ => null,
            };

        public static (Vector2 Size, Vector2 Shift, Camera.GateFitMode Fit) Sensor(this in LensSettings lens) =>
            (lens.PhysicalProperties.SensorSize, lens.PhysicalProperties.LensShift, lens.PhysicalProperties.GateFit);

        /// <summary>A lens believes its own override, but only a Brain that allows overrides obeys it.</summary>
        public static (bool IsOrthographic, bool IsPhysical) ModeFor(this CinemachineBrain brain, in LensSettings lens)
        {
            Modes asked = lens.ModeOverride != Modes.None ? lens.ModeOverride : brain.LensModeOverride.DefaultMode;
            return brain.LensModeOverride.Enabled && asked != Modes.None
                ? (asked == Modes.Orthographic, asked == Modes.Physical)
                : (brain.OutputCamera.orthographic, brain.OutputCamera.usePhysicalProperties);
        }
    }
}
#endif
