#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>A Brain, and a character whose head is at (0, 1.5, 0) and who faces -Z.</summary>
    internal sealed class Studio
    {
        public Studio()
        {
            Feet = new GameObject("Feet").transform;
            Feet.rotation = Quaternion.Euler(0, 180, 0);
            Head = new GameObject("Head").transform;
            Head.parent = Feet;
            Head.localPosition = new Vector3(0, 1.5f, 0);
            Camera = new GameObject("Main Camera").AddComponent<Camera>();
            Brain = Camera.gameObject.AddComponent<CinemachineBrain>();
            Brain.BlendFor(1);
        }

        public Transform Feet { get; }
        public Transform Head { get; }
        public Camera Camera { get; }
        public CinemachineBrain Brain { get; }

        /// <summary>Where the camera is drawn.</summary>
        public Vector3 Eye => Camera.transform.position;

        public Vector3 Forward => Camera.transform.rotation * Vector3.forward;

        public static CinemachineNearface Extend(Component vcam)
        {
            CinemachineNearface extension = vcam.gameObject.AddComponent<CinemachineNearface>();
            extension.Settings.Skin = Stage.Skin;
            return extension;
        }

        /// <summary>A camera with no body, 4 m from the head and facing it. Positive yaw swings it from +Z toward +X.</summary>
        public CinemachineVirtualCameraBase NewCamera(float yaw = 0, Component manager = null)
        {
            var host = new GameObject("Camera");
            Quaternion rotation = Quaternion.Euler(0, 180 + yaw, 0);
            host.transform.SetPositionAndRotation(Head.position - rotation * Vector3.forward * 4, rotation);
            CinemachineVirtualCameraBase vcam = host.AddCamera();
            host.transform.parent = manager != null ? manager.transform : null;
            (vcam.Follow, vcam.Lens().FieldOfView, vcam.Lens().NearClipPlane) = (Head, 60, 0.3f);
            return vcam;
        }

        /// <summary>A Third Person Follow whose shoulder is 0.5 m toward -X.</summary>
        public static void AddShoulderRig(CinemachineVirtualCameraBase vcam, float height = 0, float damping = 0)
        {
            var rig = vcam.AddThirdPersonFollow();
            (rig.ShoulderOffset, rig.VerticalArmLength, rig.CameraSide, rig.CameraDistance) = (new Vector3(0.5f, height - 0.4f, 0), 0.4f, 1, 4);
            rig.Damping = Vector3.one * damping;
        }
    }

    /// <summary>Moves the camera at the noise stage, as Cinemachine's Perlin noise does.</summary>
    internal sealed class Noise : CinemachineComponentBase
    {
        public Vector3 Offset { get; set; }

        public override bool IsValid => true;
        public override CinemachineCore.Stage Stage => CinemachineCore.Stage.Noise;

        public override void MutateCameraState(ref CameraState curState, float deltaTime) => curState.PositionCorrection += Offset;
    }
}
