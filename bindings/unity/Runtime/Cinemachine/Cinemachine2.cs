#if NEARFACE_CINEMACHINE_2
using Cinemachine;
using UnityEngine;

namespace Nearface
{
    /// <summary>What Cinemachine 2 names or stores in its own way. Cinemachine3 has the same members, and describes them.</summary>
    internal static class Cinemachine2
    {
        public static CameraState DrawnState(this CinemachineBrain brain) => brain.CurrentCameraState;

        public static bool IgnoresTimeScale(this CinemachineBrain brain) => brain.m_IgnoreTimeScale;

        public static CinemachineBrain FindBrain(this CinemachineVirtualCameraBase vcam) => CinemachineCore.Instance.FindPotentialTargetBrain(vcam);

        // The managers have no base class of their own, and the State-Driven one exists only with the animation module.
        public static bool IsManager(this ICinemachineCamera camera)
        {
            if (camera is not CinemachineVirtualCameraBase vcam || vcam is CinemachineVirtualCamera or CinemachineFreeLook)
            {
                return false;
            }
            for (int i = 0; i < vcam.transform.childCount; i++)
            {
                if (vcam.transform.GetChild(i).TryGetComponent(out CinemachineVirtualCameraBase _))
                {
                    return true;
                }
            }
            return false;
        }

        public static bool Shows(this CinemachineVirtualCameraBase manager, CinemachineVirtualCameraBase child) => manager.IsLiveChild(child);

        // An interrupted blend is internal to Cinemachine, and so is the blend of a Blend List camera.
        public static CinemachineBlend VisibleBlend(this ICinemachineCamera camera) => (camera as CinemachineClearShot)?.ActiveBlend;

        public static bool TakeCut(this CinemachineVirtualCameraBase vcam)
        {
            bool isCut = !vcam.PreviousStateIsValid;
            if (vcam is CinemachineMixingCamera or CinemachineExternalCamera)
            {
                // These never mark their own state as valid, so every frame would be a cut.
                vcam.PreviousStateIsValid = true;
            }
            return isCut;
        }

        public static (CinemachineExtension Extension, bool CancelsNoise) ThirdPersonAim(this CinemachineVirtualCameraBase vcam) =>
            (vcam.FindExtension<Cinemachine3rdPersonAim>(), true);

        public static (Vector3 Shoulder, float Side, float Arm)? ThirdPersonFollow(this CinemachineVirtualCameraBase vcam) =>
            (vcam as CinemachineVirtualCamera)?.GetCinemachineComponent(CinemachineCore.Stage.Body) is Cinemachine3rdPersonFollow { IsValid: true } rig
                ? (rig.ShoulderOffset, rig.CameraSide, rig.VerticalArmLength)
                : null;

        public static (Vector2 Size, Vector2 Shift, Camera.GateFitMode Fit) Sensor(this in LensSettings lens) => (lens.SensorSize, lens.LensShift, lens.GateFit);

        public static (bool IsOrthographic, bool IsPhysical) ModeFor(this CinemachineBrain brain, in LensSettings lens) =>
            lens.ModeOverride == LensSettings.OverrideModes.None
                ? (brain.OutputCamera.orthographic, brain.OutputCamera.usePhysicalProperties)
                : (lens.Orthographic, lens.IsPhysicalCamera);

        // Cinemachine 3 has these three itself.
        public static bool HasLookAt(this in CameraState state) => state.HasLookAt;

        public static Vector3 GetFinalPosition(this in CameraState state) => state.FinalPosition;

        public static Quaternion GetFinalOrientation(this in CameraState state) => state.FinalOrientation;
    }
}
#endif
