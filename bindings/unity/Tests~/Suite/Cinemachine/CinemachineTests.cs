using System;
using System.Reflection;
using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;
using Object = UnityEngine.Object;

namespace Nearface.Tests
{
    /// <summary>One Cinemachine camera with the extension, as the Brain draws it.</summary>
    internal static class CinemachineTests
    {
        [Test]
        private static void TheFinalPoseIsClearNoiseIncluded()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            CinemachineNearface extension = Studio.Extend(vcam);
            studio.Feet.gameObject.AddComponent<CharacterController>();
            vcam.AddToPipeline<Noise>().Offset = new Vector3(0, 0, 0.5f);
            BoxCollider wall = Stage.Box(z: (2, 3));
            Stage.Run(2);
            Expect.Near(new Vector3(0, 1.5f, 2.28f), studio.Eye, "the position");
            Expect.That(extension.Placement.Blocker == wall && extension.Placement.Verdict == Verdict.Clear, "a clear place at the wall");
        }

        [Test]
        private static void ASmallerNearGoesIntoTheLens()
        {
            var studio = new Studio();
            Studio.Extend(studio.NewCamera());
            BoxCollider wall = Stage.Box(x: (0.25f, 1));
            Stage.Run();
            Expect.That(studio.Camera.nearClipPlane < 0.25f && !Stage.IsCut(studio.Camera, wall), "a smaller near");
        }

        [Test]
        private static void TheFaceIsThatOfTheLensThatTheBrainDraws()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            Studio.Extend(vcam);
            studio.Camera.aspect = 2;
            Stage.Box(x: (-2, -0.3f), z: (2, 3));
            void Check(bool isBlocked, string what)
            {
                vcam.PreviousStateIsValid = false;
                Stage.Run();
                Expect.Near(isBlocked ? 2.28 : 4, studio.Eye.z, $"the distance {what}");
            }

            Check(true, "with a level lens");
            vcam.Lens().Dutch = 90;
            Check(false, "with the lens on its side");

            (vcam.Lens().Dutch, vcam.Lens().ModeOverride, vcam.Lens().OrthographicSize) = (0, LensSettings.OverrideModes.Orthographic, 0.1f);
#if NEARFACE_CINEMACHINE_3
            Check(true, "with an override that the Brain ignores");
            studio.Brain.LensModeOverride.Enabled = true;
#endif
            Check(false, "with a small orthographic view");

            vcam.Lens().ModeOverride = LensSettings.OverrideModes.Physical;
            vcam.SetSensor(new Vector2(24, 24), Camera.GateFitMode.Vertical, default);
            Check(true, "with the gate as wide as the screen");
            vcam.SetSensor(new Vector2(24, 24), Camera.GateFitMode.Horizontal, default);
            Check(false, "with the gate as wide as the sensor");
            vcam.SetSensor(new Vector2(24, 24), Camera.GateFitMode.Horizontal, new Vector2(0.5f, 0));
            Check(true, "with a lens shift");
        }

        [Test]
        private static void EveryKindOfCutSkipsTheEasing()
        {
            Action<Studio, CinemachineVirtualCameraBase>[] cuts =
            {
                (studio, vcam) => vcam.PreviousStateIsValid = false,
                (studio, vcam) => vcam.ForceCameraPosition(vcam.transform.position, vcam.transform.rotation),
                (studio, vcam) =>
                {
                    studio.Feet.position += new Vector3(100, 0, 0);
                    Dialect.Warp(studio.Head, new Vector3(100, 0, 0));
                },
            };
            for (int i = 0; i < cuts.Length; i++)
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase vcam = studio.NewCamera();
                Studio.Extend(vcam);
                Collider wall = Stage.Box(z: (1, 2));
                Stage.Run(2);
                wall.isTrigger = true;
                Stage.Run();
                Expect.That(studio.Eye.z < 2, "easing");
                cuts[i](studio, vcam);
                Stage.Run();
                Expect.Near(4, studio.Eye.z, $"the distance after cut {i}");
            }
        }

        [Test]
        private static void AWarpOfTheWholeWorldIsNoCutHoweverOftenItIsAnnounced()
        {
            var studio = new Studio();
            CinemachineClearShot manager = new GameObject("Manager").AddComponent<CinemachineClearShot>();
            studio.NewCamera(manager: manager);
            Studio.Extend(manager).Settings.HoldSeconds = 5;
            Collider wall = Stage.Box(z: (1, 2));
            Stage.Run(2);
            wall.isTrigger = true;
            var offset = new Vector3(0, 0, 100);
            studio.Feet.position += offset;
            wall.transform.position += offset;
            Dialect.Warp(studio.Head, offset);
            Stage.Run(2);
            Expect.Near(101.28, studio.Eye.z, "the held position");
        }

        [Test]
        private static void ADeactivatedCameraKeepsItsHeldDistanceWhileItBlendsOut()
        {
            var studio = new Studio();
            studio.NewCamera().transform.position = new Vector3(0, 1.5f, 1);
            CinemachineVirtualCameraBase live = studio.NewCamera();
            Studio.Extend(live).Settings.HoldSeconds = 5;
            Collider wall = Stage.Box(z: (2, 3));
            Stage.Run(2);
            Object.Destroy(wall);
            live.gameObject.SetActive(false);
            Stage.Run(30);
            Expect.Near((2.28 + 1) / 2, studio.Eye.z, "the position halfway through", 0.03);
        }

        [Test]
        private static void DisablingTheExtensionLeavesTheCameraAlone()
        {
            var studio = new Studio();
            CinemachineNearface extension = Studio.Extend(studio.NewCamera());
            Stage.Box(z: (2, 3));
            Stage.Run(2);
            extension.enabled = false;
            Stage.Run();
            Expect.That(studio.Eye.z == 4 && extension.Placement.Target is null, "the wanted position, and no placement");
        }

        [Test]
        private static void ClearShotPrefersTheCameraThatNothingPushes()
        {
            var studio = new Studio();
            CinemachineClearShot manager = new GameObject("Manager").AddComponent<CinemachineClearShot>();
            studio.NewCamera(0, manager);
            studio.NewCamera(90, manager);
            CinemachineNearface extension = Studio.Extend(manager);
            Collider wall = Stage.Box(z: (2, 3));
            Stage.Run(120);
            Expect.Near(new Vector3(4, 1.5f, 0), studio.Eye, "the position");
            Object.Destroy(wall);
            Stage.Box(x: (2, 3));
            Stage.Run(300);
            Expect.Near(new Vector3(0, 1.5f, 4), studio.Eye, "the position once the other is blocked");
            Expect.Near(studio.Eye, extension.Placement.Position, "the manager's placement");
        }

        [Test]
        private static void TheInspectorSavesItDuringPlayAndCountsItAsAJudgeOfShots()
        {
            Expect.That(typeof(CinemachineNearface).IsDefined(typeof(SaveDuringPlayAttribute)), "the mark for saving");
#if NEARFACE_CINEMACHINE_3
            Expect.That(typeof(IShotQualityEvaluator).IsAssignableFrom(typeof(CinemachineNearface)), "the mark of a judge");
#endif
        }

        [Test]
        private static void ItFallsBackToTheLookAtTargetAndSurvivesAReload()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase vcam = studio.NewCamera();
            CinemachineNearface extension = Studio.Extend(vcam);
            Stage.Box(z: (2, 3));
            (vcam.LookAt, vcam.Follow) = (studio.Head, null);
            Stage.Run();
            Engine.Reload(extension);
            Stage.Run();
            Expect.Near(2.28, studio.Eye.z, "the distance");
            vcam.LookAt = null;
            Stage.Run();
            Expect.Near(4, studio.Eye.z, "the distance with no target");
        }
    }
}
