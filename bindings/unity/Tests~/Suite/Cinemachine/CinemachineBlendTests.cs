using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;
using UnityEngine.Events;

namespace Nearface.Tests
{
    /// <summary>Two clear cameras, 40 degrees to either side of +Z, with a pillar on the straight line between them.</summary>
    internal static class CinemachineBlendTests
    {
        private const float Yaw = 40;

        [Test]
        private static void TheBrainsBlendStaysClearAndItsEventSeesWhatIsDrawn()
        {
            var studio = new Studio();
            Studio.Extend(studio.NewCamera(-Yaw));
            Vector3 announced = default;
            UnityAction<CinemachineBrain> listener = brain => announced = brain.transform.position;
            CinemachineCore.CameraUpdatedEvent.AddListener(listener);
            BoxCollider pillar = Pillar();
            Stage.Run(2);
            CinemachineNearface second = Studio.Extend(studio.NewCamera(Yaw));
            for (int frame = 0; frame < 240; frame++)
            {
                ExpectAClearFrame(studio, second, pillar);
                Expect.Near(studio.Eye, announced, "the position in CameraUpdatedEvent");
            }
            CinemachineCore.CameraUpdatedEvent.RemoveListener(listener);
            Expect.Near(second.transform.position, studio.Eye, "the position after the blend");
        }

        [Test]
        private static void WithoutTheExtensionThatBlendIsCut()
        {
            var studio = new Studio();
            studio.NewCamera(-Yaw);
            BoxCollider pillar = Pillar();
            Stage.Run(2);
            studio.NewCamera(Yaw);
            Stage.Run(30);
            Expect.That(Stage.IsCut(studio.Camera, pillar), "a cut face");
        }

        [Test]
        private static void InterruptedAndFrozenBlendsStayClear()
        {
            foreach (bool freezes in new[] { false, true })
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase first = studio.NewCamera(-Yaw);
#if NEARFACE_CINEMACHINE_3
                ((CinemachineCamera)first).BlendHint = freezes ? CinemachineCore.BlendHints.FreezeWhenBlendingOut : default;
#endif
                Studio.Extend(first);
                BoxCollider pillar = Pillar();
                Stage.Run(2);
                Studio.Extend(studio.NewCamera(Yaw));
                Stage.Run(10);
                CinemachineNearface third = Studio.Extend(studio.NewCamera(Yaw + 10));
                for (int frame = 0; frame < 90; frame++)
                {
                    ExpectAClearFrame(studio, third, pillar);
                }
            }
        }

        [Test]
        private static void AMixingCameraStaysClearWhereverTheExtensionIs()
        {
            foreach (bool isOnMixer in new[] { true, false })
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineMixingCamera mixer = new GameObject("Mixer").AddComponent<CinemachineMixingCamera>();
                CinemachineVirtualCameraBase left = studio.NewCamera(-Yaw, mixer), right = studio.NewCamera(Yaw, mixer);
                CinemachineNearface extension = Studio.Extend(isOnMixer ? mixer : left);
                if (!isOnMixer)
                {
                    Studio.Extend(right);
                }
                BoxCollider pillar = Pillar();
                for (float share = 0.1f; share < 0.9f; share += 0.01f)
                {
                    mixer.SetWeight(0, 1 - share);
                    mixer.SetWeight(1, share);
                    ExpectAClearFrame(studio, extension, pillar);
                }
            }
        }

        [Test]
        private static void AManagersBlendStaysClearAndAddsTheShoulderOnce()
        {
            var studio = new Studio();
            CinemachineVirtualCameraBase manager = new GameObject("Manager").AddSwitch(), first = studio.NewCamera(-Yaw, manager), second = studio.NewCamera(Yaw, manager);
            manager.Play(first, second);
            CinemachineNearface extension = Studio.Extend(manager);
            extension.ShoulderOffset = new Vector3(0.1f, 0, 0);
            BoxCollider pillar = Pillar();
            Stage.Run(2);
            for (int frame = 0; frame < 240; frame++)
            {
                ExpectAClearFrame(studio, extension, pillar);
            }
            Expect.Near(second.transform.position + second.transform.rotation * extension.ShoulderOffset, studio.Eye, "the position after the blend");
        }

        [Test]
        private static void ThePivotTravelsBetweenTwoCharactersInAnInterruptedBlendAndInAManagers()
        {
            foreach (bool isManaged in new[] { false, true })
            {
                Engine.Restart();
                var studio = new Studio();
                CinemachineVirtualCameraBase manager = isManaged ? new GameObject("Manager").AddSwitch() : null;
                CinemachineVirtualCameraBase first = studio.NewCamera(0, manager), second = studio.NewCamera(0, manager);
                CinemachineNearface ofFirst = Studio.Extend(first), ofSecond = Studio.Extend(second);
                second.Follow = new GameObject("Other").transform;
                second.Follow.position = studio.Head.position + new Vector3(6, 0, 0);
                second.transform.position += new Vector3(6, 0, 0);
                second.gameObject.SetActive(isManaged);
                manager?.Play(first, second);
                Stage.Run(2);
                for (int frame = 0; frame < 120; frame++)
                {
                    second.gameObject.SetActive(isManaged || frame < 30);
                    Stage.Run();
                    Placement drawn = (isManaged ? frame > 10 : frame < 30) ? ofSecond.Placement : ofFirst.Placement;

                    // The pivot must travel with the camera. One that jumped to either character would stretch the boom.
                    Expect.Near(4, drawn.Distance, $"the boom's length on frame {frame}", 0.01);
                }
            }
        }

        [Test]
        private static void AMixingCameraEasesBackOut()
        {
            var studio = new Studio();
            CinemachineMixingCamera mixer = new GameObject("Mixer").AddComponent<CinemachineMixingCamera>();
            studio.NewCamera(0, mixer);
            studio.NewCamera(0, mixer);
            Studio.Extend(mixer);
            Collider wall = Stage.Box(z: (1, 2));
            Stage.Run(3);
            wall.isTrigger = true;
            Stage.Run(3);
            Expect.Near(1.28, studio.Eye.z, "the held distance", 0.05);
        }

        [Test]
        private static void ACutsceneCameraAndTheBlendToItAreLeftAlone()
        {
            var studio = new Studio();
            CinemachineNearface extension = Studio.Extend(studio.NewCamera());
            Stage.Box(z: (5, 6));
            Stage.Run(2);
            studio.NewCamera().transform.position = new Vector3(0, 1.5f, 20);
            Stage.Run(30);
            Expect.Near(12, studio.Eye.z, "the position halfway through", 0.3);
            Expect.Equal(Verdict.NoClearPlace, extension.Placement.Verdict, "the verdict on a blend that nothing checks");
            Stage.Run(60);
            Expect.Near(20, studio.Eye.z, "the cutscene's position");
        }

        [Test]
        private static void SteadyFramesAndBlendsAllocateNothing()
        {
            var studio = new Studio();
            CinemachineMixingCamera mixer = new GameObject("Mixer").AddComponent<CinemachineMixingCamera>();
            studio.NewCamera(-Yaw, mixer);
            studio.NewCamera(Yaw, mixer);
            Studio.Extend(mixer);
            Stage.Corridor();
            Stage.Run(2);
            studio.Brain.BlendFor(20);
            CinemachineVirtualCameraBase aiming = studio.NewCamera();
            Studio.AddShoulderRig(aiming);
            aiming.AddThirdPersonAim(cancelsNoise: true).AimDistance = 200;
            Studio.Extend(aiming);
            Expect.NoGarbage(() => Stage.Run(200));
            Expect.That(studio.Brain.ActiveBlend != null, "the blend to go on");
        }

        private static BoxCollider Pillar() => Stage.Box(x: (-0.6f, 0.6f), z: (2.2f, 3.6f));

        private static void ExpectAClearFrame(Studio studio, CinemachineNearface extension, BoxCollider pillar)
        {
            Stage.Run();
            Expect.That(!Stage.IsCut(studio.Camera, pillar) && extension.Placement.Verdict == Verdict.Clear, $"a clear face at x = {studio.Eye.x}");
            Expect.Near(studio.Eye, extension.Placement.Position, "the placement");
        }
    }
}
