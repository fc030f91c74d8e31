using System;
using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>The extension on Cinemachine's own rigs, which bake their targets and offsets into one position.</summary>
    internal static class CinemachineRigTests
    {
        [Test]
        private static void FollowAtTheFeetAndLookAtAtTheHeadKeepsTheHeadInSight()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            (vcam.Follow, vcam.LookAt) = (studio.Feet, studio.Head);
            Studio.Extend(vcam);
            Stage.Box(y: (-1, 0));
            Stage.Box(y: (0, 1), z: (1, 1.5f));
            Stage.Run(60);
            Expect.Near(new Vector3(0, 1.5f, 4), studio.Eye, "the position over a low wall");
            Stage.Box(z: (2, 3));
            Stage.Run(120);
            Expect.Near(new Vector3(0, 1.5f, 2.28f), studio.Eye, "the position at a high one");
        }

        [Test]
        private static void LookingAtAnEnemyDoesNotMoveTheBoomOverToIt()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            vcam.LookAt = new GameObject("Enemy").transform;
            vcam.LookAt.position = new Vector3(0, 1.5f, -10);
            CinemachineNearface extension = Studio.Extend(vcam);
            Stage.Box(z: (-6, -5));
            Stage.Run(2);
            Expect.Near(4, studio.Eye.z, "the position");
            (extension.KeepInSight, vcam.PreviousStateIsValid) = (KeepInSight.LookAtTarget, false);
            Stage.Run();
            Expect.Near(-5.72, studio.Eye.z, "the position when asked to see the enemy");
        }

        [Test]
        private static void AThirdPersonFollowKeepsItsShoulderAndHeightAtAWall()
        {
            foreach (bool followsFeet in new[] { false, true })
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase vcam = studio.NewCamera();
                Studio.AddShoulderRig(vcam, height: followsFeet ? 1.5f : 0);
                vcam.Follow = followsFeet ? studio.Feet : studio.Head;
                Studio.Extend(vcam);
                Stage.Box(y: (-1, 0));
                Stage.Box(z: (1.1f, 3));
                Stage.Run(2);
                Expect.Near(new Vector3(-0.5f, 1.5f, 1.38f), studio.Eye, "the position at a wall behind");
                Stage.Box(x: (-2, -0.6f));
                Stage.Run(120);
                Expect.Near(new Vector3(-0.272f, 1.5f, 1.38f), studio.Eye, "the position at a wall beside");
            }
        }

        [Test]
        private static void TheCrosshairStaysOnTheAimTargetInEitherOrder()
        {
            for (int variant = 0; variant < 2 * Dialect.NoiseCancellations.Length; variant++)
            {
                (bool isAimFirst, bool cancelsNoise) = (variant % 2 == 0, Dialect.NoiseCancellations[variant / 2]);
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase vcam = studio.NewCamera();
                Studio.AddShoulderRig(vcam);
                CinemachineNearface extension = Studio.Extend(vcam);
                var aim = vcam.AddThirdPersonAim(cancelsNoise);
                (aim.AimCollisionFilter, aim.AimDistance) = (1, 200);
                if (!isAimFirst)
                {
                    vcam.gameObject.AddComponent<Reorder>().Last = aim;
                }
                BoxCollider beside = Stage.Box(x: (-2, -0.6f), z: (-1, 5));
                Stage.Box(z: (1.1f, 3));
                Stage.Box(z: (-6, -5));
                Stage.Run(5);
                Expect.Near(new Vector3(0, 0, -1), studio.Forward, "the view");
                Expect.Near(new Vector3(studio.Eye.x, studio.Eye.y, -5), aim.AimTarget, "the aim's target");
                Expect.That(extension.Placement.Verdict == Verdict.Clear && !Stage.IsCut(studio.Camera, beside), "a clear face");
            }
        }

        [Test]
        private static void AnExtensionThatMovesTheCameraAfterwardsCannotPushItIntoAWall()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            Studio.Extend(vcam);
            vcam.gameObject.AddComponent<Reorder>().Last = vcam.gameObject.AddComponent<Recoil>();
            Stage.Box(z: (2, 3));
            Stage.Run(5);
            Expect.Near(2.28, studio.Eye.z, "the position");
        }

        [Test]
        private static void AFreeLookIsPlacedOnce()
        {
            var studio = new Studio();
#pragma warning disable CS0618 // Cinemachine 3 keeps it for projects that began on 2.
            CinemachineFreeLook freeLook = new GameObject("FreeLook").AddComponent<CinemachineFreeLook>();
#pragma warning restore CS0618
            (freeLook.Follow, freeLook.LookAt) = (studio.Head, studio.Head);
            Stage.Run(120);
            Vector3 wanted = studio.Eye, right = studio.Camera.transform.rotation * Vector3.right;
            Studio.Extend(freeLook).ShoulderOffset = new Vector3(0.5f, 0, 0);
            Stage.Run(120);
            Expect.Near(wanted + right * 0.5f, studio.Eye, "the position");
        }

        [Test]
        private static void NoiseIsDrawnWhole()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            Noise noise = vcam.AddToPipeline<Noise>();
            Studio.Extend(vcam).ShoulderOffset = new Vector3(0.5f, 0, 0);
            Stage.Box(z: (2, 3));
            for (int frame = 0; frame < 60; frame++)
            {
                noise.Offset = new Vector3(0.1f * MathF.Sin(frame * 1.3f), 0.1f * MathF.Cos(frame), 0);
                Stage.Run();
                Expect.Near(new Vector3(-0.5f, 1.5f, 2.28f) + noise.Offset, studio.Eye, $"the position on frame {frame}");
            }
        }

        [Test]
        private static void AThirdPersonFollowsDampingIsDrawnAsItIsWithoutTheExtension()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase plain = studio.NewCamera(), extended = studio.NewCamera();
            Studio.AddShoulderRig(plain, damping: 0.5f);
            Studio.AddShoulderRig(extended, damping: 0.5f);
            Studio.Extend(extended);
            for (int frame = 0; frame < 60; frame++)
            {
                studio.Feet.position += new Vector3(0.05f, frame % 10 == 0 ? 0.18f : 0, 0);
                Stage.Run();
                Expect.Near(plain.State.GetFinalPosition(), studio.Eye, $"the position on frame {frame}");
            }
            Expect.That(studio.Eye.x < studio.Head.position.x - 0.6f, "the rig to lag");
        }

        [Test]
        private static void ACinemachineCameraTurnsWithoutChangingItsRawPose()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            CinemachineNearface extension = Studio.Extend(vcam);
            extension.Settings.ApplyPreset(Preset.Adventure);
            BoxCollider wall = Arena.LowWall();
            Stage.Run(240);
            Arena.ExpectRisen(studio.Camera, extension.Placement, wall);
            Expect.Near(new Vector3(0, 0, -1), vcam.transform.rotation * Vector3.forward, "the raw direction");
        }

        [Test]
        private static void AThirdPersonFollowsShoulderSwapsToo()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            Studio.AddShoulderRig(vcam);
            CinemachineNearface extension = Studio.Extend(vcam);
            extension.Settings.ApplyPreset(Preset.Shooter);
            Stage.Box(x: (-2, -0.35f));
            Stage.Run(240);
            Expect.That(extension.Placement.IsSwapped, "the other side");
            Expect.Near(new Vector3(0.5f, 1.5f, 4), studio.Eye, "the position");
        }

        private sealed class Recoil : CinemachineExtension
        {
            protected override void PostPipelineStageCallback(
                CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime) =>
                state.PositionCorrection += new Vector3(0, 0, stage == CinemachineCore.Stage.Finalize ? 0.5f : 0);
        }

        /// <summary>Moves an extension to the end of the list just before the Brain runs, as a script reload may.</summary>
        private sealed class Reorder : MonoBehaviour
        {
            public CinemachineExtension Last { get; set; }

            private void LateUpdate() => Last.Send("Awake");
        }
    }
}
