using Nearface.Core;
using Unity.Cinemachine;
using UnityEngine;

namespace Nearface.Tests
{
    internal static class CinemachineTests
    {
        private const float Step = 1f / 60;

        private static LensSettings Lens =>
            new LensSettings { FieldOfView = 60, NearClipPlane = 0.3f, FarClipPlane = 1000, ScreenAspect = 16f / 9 };

        [Test]
        private static void TheFinalPoseIsClearNoiseIncluded()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            vcam.Follow.gameObject.AddComponent<CharacterController>();
            vcam.Shake = new Vector3(0, 0, 0.5f);
            Collider wall = Stage.Box(z: (2, 3));
            Expect.Near(new Vector3(0, 1.5f, 2.28f), vcam.RunPipeline(extension, Lens, Step).GetFinalPosition(), "the position");
            Expect.That(extension.Placement.Blocker == wall && extension.Placement.Verdict == Verdict.Clear, "a clear place at the wall");
        }

        [Test]
        private static void ASmallerNearGoesIntoTheLens()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            Stage.Box(x: (0.25f, 1));
            Expect.That(vcam.RunPipeline(Extend(vcam), Lens, Step).Lens.NearClipPlane < 0.25f, "a smaller near");
        }

        [Test]
        private static void EachKindOfLensShapesTheFace()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            vcam.Brain = new GameObject("Brain").AddComponent<CinemachineBrain>();
            vcam.Brain.gameObject.AddComponent<Camera>().aspect = 2;
            Stage.Box(x: (-2, -0.3f), z: (2, 3));
            void Check(LensSettings lens, bool isBlocked, string what) =>
                Expect.Near(isBlocked ? 2.28 : 4, vcam.RunPipeline(extension, lens, -1).GetFinalPosition().z, $"the distance {what}");

            LensSettings lens = Lens;
            Check(lens, true, "with a level lens");
            lens.Dutch = 90;
            Check(lens, false, "with the lens on its side");

            lens = Lens;
            (lens.Orthographic, lens.OrthographicSize) = (true, 0.15f);
            Check(lens, false, "with a small orthographic view");
            lens.OrthographicSize = 0.17f;
            Check(lens, true, "with a larger one");

            lens = Lens;
            (lens.IsPhysicalCamera, lens.PhysicalProperties.SensorSize) = (true, new Vector2(24, 24));
            lens.PhysicalProperties.GateFit = Camera.GateFitMode.Vertical;
            Check(lens, true, "with the gate as wide as the screen");
            lens.PhysicalProperties.GateFit = Camera.GateFitMode.Horizontal;
            Check(lens, false, "with the gate as wide as the sensor");
            lens.PhysicalProperties.LensShift = new Vector2(0.5f, 0);
            Check(lens, true, "with a lens shift");
        }

        [Test]
        private static void ACutSkipsTheEasing()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            Collider wall = Stage.Box(z: (1, 2));
            vcam.RunPipeline(extension, Lens, Step);
            Object.Destroy(wall);
            Expect.That(vcam.RunPipeline(extension, Lens, Step).GetFinalPosition().z < 2, "easing");
            vcam.PreviousStateIsValid = false;
            Expect.Near(4, vcam.RunPipeline(extension, Lens, Step).GetFinalPosition().z, "the distance");
        }

        [Test]
        private static void AWarpShiftsTheCameraOnceHoweverOftenItIsAnnounced()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            vcam.RunPipeline(extension, Lens, Step);
            extension.OnTargetObjectWarped(vcam, vcam.transform, new Vector3(5, 0, 0));
            extension.OnTargetObjectWarped(vcam, vcam.Follow, new Vector3(100, 0, 0));
            extension.OnTargetObjectWarped(vcam, vcam.Follow, new Vector3(100, 0, 0));
            extension.Send("OnDrawGizmosSelected");
            Expect.Near(new Vector3(100, 1.5f, 0), Gizmos.Lines[0].From, "the start of the boom");
        }

        [Test]
        private static void AManagerKeepsItsChildrenApartAndAddsNothingItself()
        {
            CinemachineCameraManagerBase manager = new GameObject("Manager").AddComponent<CinemachineCameraManagerBase>();
            CinemachineNearface extension = Extend(manager);
            extension.ShoulderOffset = new Vector3(0.1f, 0, 0);
            CinemachineVirtualCameraBase live = NewCamera(), standby = NewCamera();
            (manager.Follow, standby.Follow, standby.IsLive) = (live.Follow, live.Follow, false);
            standby.transform.SetPositionAndRotation(new Vector3(0, 1.5f, -4), Quaternion.identity);
            Collider wall = Stage.Box(z: (2, 3));
            for (int frame = 0; frame < 3; frame++)
            {
                Expect.Near(2.28, live.RunPipeline(extension, Lens, Step).GetFinalPosition().z, "the live camera");
                Expect.Near(-4, standby.RunPipeline(extension, Lens, Step).GetFinalPosition().z, "the standby camera");
                Expect.Near(Vector3.zero, manager.RunPipeline(extension, Lens, Step).PositionCorrection, "the manager's correction");
                Expect.Equal(wall, extension.Placement.Blocker, "the live blocker");
            }
            Object.Destroy(standby.gameObject);
            Expect.Near(2.28, NewCamera().RunPipeline(extension, Lens, Step).GetFinalPosition().z, "a new child");
        }

        [Test]
        private static void ItFallsBackToTheLookAtTargetAndSurvivesAReload()
        {
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            Stage.Box(z: (2, 3));
            (vcam.LookAt, vcam.Follow) = (vcam.Follow, null);
            vcam.RunPipeline(extension, Lens, Step);
            Engine.ReloadDomain();
            Expect.Near(2.28, vcam.RunPipeline(extension, Lens, Step).GetFinalPosition().z, "the distance");
            vcam.LookAt = null;
            Expect.Near(4, vcam.RunPipeline(extension, Lens, Step).GetFinalPosition().z, "the distance with no target");
        }

        [Test]
        private static void SteadyFramesAllocateNothing()
        {
            Stage.Corridor();
            CinemachineVirtualCameraBase vcam = NewCamera();
            CinemachineNearface extension = Extend(vcam);
            Expect.NoGarbage(() =>
            {
                for (int frame = 0; frame < 200; frame++)
                {
                    vcam.RunPipeline(extension, Lens, Step);
                }
            });
        }

        private static CinemachineVirtualCameraBase NewCamera()
        {
            CinemachineVirtualCameraBase vcam = new GameObject("Camera").AddComponent<CinemachineVirtualCameraBase>();
            vcam.transform.SetPositionAndRotation(new Vector3(0, 1.5f, 4), Quaternion.Euler(0, 180, 0));
            vcam.Follow = new GameObject("Target").transform;
            vcam.Follow.position = new Vector3(0, 1.5f, 0);
            return vcam;
        }

        private static CinemachineNearface Extend(CinemachineVirtualCameraBase vcam)
        {
            CinemachineNearface extension = vcam.gameObject.AddComponent<CinemachineNearface>();
            extension.Settings.Skin = Stage.Skin;
            return extension;
        }
    }
}
