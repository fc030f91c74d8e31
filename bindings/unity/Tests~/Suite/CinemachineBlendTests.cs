using Nearface.Core;
using Unity.Cinemachine;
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
                CinemachineCamera first = studio.NewCamera(-Yaw);
                first.BlendHint = freezes ? CinemachineCore.BlendHints.FreezeWhenBlendingOut : default;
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
                CinemachineCamera left = studio.NewCamera(-Yaw, mixer), right = studio.NewCamera(Yaw, mixer);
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
            Switch manager = new GameObject("Manager").AddComponent<Switch>();
            manager.DefaultBlend = Studio.OneSecond;
            studio.NewCamera(-Yaw, manager);
            Transform second = studio.NewCamera(Yaw, manager).transform;
            CinemachineNearface extension = Studio.Extend(manager);
            extension.ShoulderOffset = new Vector3(0.1f, 0, 0);
            BoxCollider pillar = Pillar();
            Stage.Run(2);
            manager.Choice = 1;
            for (int frame = 0; frame < 240; frame++)
            {
                ExpectAClearFrame(studio, extension, pillar);
            }
            Expect.Near(second.position + second.rotation * extension.ShoulderOffset, studio.Eye, "the position after the blend");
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
            studio.Brain.DefaultBlend.Time = 10;
            CinemachineCamera aiming = studio.NewCamera();
            Studio.AddShoulderRig(aiming);
            aiming.gameObject.AddComponent<CinemachineThirdPersonAim>().AimDistance = 200;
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

        private sealed class Switch : CinemachineCameraManagerBase
        {
            public int Choice { get; set; }

            protected override CinemachineVirtualCameraBase ChooseCurrentCamera(Vector3 worldUp, float deltaTime) => ChildCameras[Choice];
        }
    }
}
