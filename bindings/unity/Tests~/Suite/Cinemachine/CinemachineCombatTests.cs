using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>What the extension takes from the game: enemies, water, the body, doors and the clock.</summary>
    internal static class CinemachineCombatTests
    {
        [Test]
        private static void AnEnemyThatIsLookedAtOrNamedStaysInThePicture()
        {
            foreach ((bool isLookedAt, bool isNamed) in new[] { (false, false), (true, false), (false, true) })
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase vcam = studio.NewCamera();
                CinemachineNearface extension = Studio.Extend(vcam);
                extension.Settings.MaxSlideDegrees = 90;
                Transform enemy = Arena.BackToAWall();
                (vcam.LookAt, extension.Focus, extension.FocusOffset) = (isLookedAt ? enemy : studio.Head, isNamed ? enemy : null, Arena.Chest);
                Stage.Run(240);
                Expect.Equal(isLookedAt || isNamed, Arena.Shows(studio.Camera, enemy), "the enemy's being in the picture");
            }
        }

        [Test]
        private static void TheAimingRayIsThatOfTheDrawnViewThroughABlend()
        {
            var studio = new Studio();
            Studio.Extend(studio.NewCamera(-20));
            Stage.Box(z: (1.5f, 1.55f));
            Collider ahead = Stage.Box(z: (-6, -5));
            Stage.Run(2);
            CinemachineVirtualCameraBase aiming = studio.NewCamera();
            Studio.AddShoulderRig(aiming);
            CinemachineNearface extension = Studio.Extend(aiming);
            for (int frame = 0; frame < 90; frame++)
            {
                Stage.Run();
                Arena.ExpectAimAt(ahead, studio.Camera, extension.Placement);
            }
        }

        [Test]
        private static void ThirdPersonAimKeepsTheViewUnderACeiling()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            Studio.AddShoulderRig(vcam);
            vcam.AddThirdPersonAim(cancelsNoise: true).AimDistance = 200;
            Studio.Extend(vcam).Settings.ApplyPreset(Preset.Adventure);
            studio.Head.localRotation = Quaternion.Euler(30, 0, 0);
            Stage.Box(y: (2.2f, 3));
            Stage.Run(120);
            Expect.Near(studio.Head.rotation * Vector3.forward, studio.Forward, "the view");
        }

        [Test]
        private static void NeitherACameraNorABlendCutsTheWater()
        {
            var studio = new Studio();
            Collider water = Stage.Box(y: (-1, 1.45f));
            water.isTrigger = true;
            Transform surface = new GameObject("Surface").transform;
            surface.position = new Vector3(0, 1.45f, 0);
            foreach (float fieldOfView in new[] { 30, 100 })
            {
                CinemachineVirtualCameraBase vcam = studio.NewCamera(fieldOfView);
                (vcam.Lens().FieldOfView, vcam.Lens().NearClipPlane, Studio.Extend(vcam).Surface) = (fieldOfView, 20f / fieldOfView, surface);
                for (int frame = 0; frame < 90; frame++)
                {
                    Stage.Run();
                    Expect.That(!Stage.IsCut(studio.Camera, water), $"a dry face on frame {frame}");
                }
            }
        }

        [Test]
        private static void AHeadThatIsThroughAWallLeavesTheCameraWithTheBody()
        {
            var studio = new Studio();
            studio.Feet.gameObject.AddComponent<CharacterController>().center = Vector3.up;
            studio.Head.position += new Vector3(0, 0, 1.5f);
            Collider wall = Stage.Box(z: (0.8f, 1));
            for (int camera = 0; camera < 2; camera++)
            {
                Studio.Extend(studio.NewCamera(20 * camera));
                for (int frame = 0; frame < 70; frame++)
                {
                    Stage.Run();
                    Expect.That((studio.Eye + studio.Forward * studio.Camera.nearClipPlane).z < 0.8f && !Stage.IsCut(studio.Camera, wall), "a face in the room");
                }
            }
        }

        [Test]
        private static void ASmallCharacterIsNotFadedInTheOpen()
        {
            var studio = new Studio();
            studio.Feet.localScale = Vector3.one * 0.1f;
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            (vcam.transform.position, vcam.Lens().NearClipPlane) = (new Vector3(0, 0.15f, 0.4f), 0.03f);
            CinemachineNearface extension = Studio.Extend(vcam);
            extension.Settings.ApplyPreset(Preset.Adventure);
            Stage.Run(60);
            Expect.Near(0, extension.Placement.Fade, "the fade");
            extension.ScaleWithTarget = false;
            Stage.Run(60);
            Expect.That(extension.Placement.Fade > 0.5f, "a fade once the scale is not followed");
        }

        [Test]
        private static void ADoorThatAScriptMovesNeverCutsTheFaceWheneverTheCameraIsPlaced()
        {
            foreach ((bool isWithPhysics, float speed) in new[] { (false, 3f), (true, 1), (true, 3), (true, 8) })
            {
                Engine.Restart();
                var studio = new Studio();
                if (isWithPhysics)
                {
                    studio.Brain.UpdateWithPhysics();
                }
                Studio.Extend(studio.NewCamera());
                Stage.Run(5);
                Expect.Equal(0, Door.CutsWhileClosingOn(studio.Camera, speed), $"the cut frames at {speed} m/s");
                Stage.Run(240);
                Expect.Near(4, studio.Eye.z, "the distance afterwards");
            }
        }

        [Test]
        private static void ItEasesInRealTimeUnlessItIsToldNotTo()
        {
            float DistanceAt(float timeScale, bool ignoresIt)
            {
                Engine.Restart();
                var studio = new Studio();
                Studio.Extend(studio.NewCamera()).IgnoreTimeScale &= ignoresIt;
                Collider wall = Stage.Box(z: (1, 2));
                Stage.Run(2);
                (wall.isTrigger, Time.timeScale) = (true, timeScale);
                Stage.Run(20);
                return studio.Eye.z;
            }

            float usual = DistanceAt(1, true);
            Expect.That(usual is > 1.5f and < 3.9f, $"a camera on its way out, not at {usual}");
            foreach (float timeScale in new[] { 0, 0.1f, 3 })
            {
                Expect.Near(usual, DistanceAt(timeScale, true), $"the distance at a time scale of {timeScale}");
            }
            Expect.Near(1.28, DistanceAt(0, false), "the paused distance in game time");
        }
    }
}
