using System;
using System.Collections.Generic;
using Nearface.Core;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Nearface.Tests
{
    /// <summary>The component among other scripts, over time.</summary>
    internal static class ComponentTests
    {
        [Test]
        private static void AScriptThatReadsTheCameraBackNeverSeesTheCorrection()
        {
            Stage stage = WithAStillCamera();
            stage.Nearface.ShoulderOffset = new Vector3(0.5f, 0, 0);
            Watcher watcher = stage.Camera.gameObject.AddComponent<Watcher>();
            Collider wall = Stage.Box(z: (2, 3));
            for (int frame = 0; frame < 5; frame++)
            {
                Stage.Run(seconds: 0.03f);
                Expect.Near(new Vector3(-0.5f, 0, 2.28f), stage.Boom, "the drawn boom");
                foreach (Vector3 seen in new[] { watcher.InFixedUpdate, watcher.InUpdate, watcher.InLateUpdate })
                {
                    Expect.Near(new Vector3(0, 1.5f, 4), seen, "the position that scripts see");
                }
            }
            Object.Destroy(wall);
            Stage.Run(300);
            Expect.Near(new Vector3(-0.5f, 0, 4), stage.Boom, "the boom in the open");
        }

        [Test]
        private static void ItCanStayPlacedForUpdate()
        {
            Stage stage = WithAStillCamera();
            stage.Nearface.StayPlacedInUpdate = true;
            Watcher watcher = stage.Camera.gameObject.AddComponent<Watcher>();
            Stage.Box(z: (2, 3));
            Stage.Run(3);
            Expect.Near(2.28, watcher.InUpdate.z, "the position in Update");
            Expect.Near(4, watcher.InLateUpdate.z, "the position in LateUpdate");
        }

        [Test]
        private static void InputEventsSeeTheSamePoseWithAndWithoutAFixedStep()
        {
            Stage.Box(z: (2, 3));
            foreach (bool staysPlaced in new[] { false, true })
            {
                Stage stage = WithAStillCamera();
                stage.Nearface.StayPlacedInUpdate = staysPlaced;
                Watcher watcher = stage.Camera.gameObject.AddComponent<Watcher>();
                Stage.Run();
                for (int frame = 0; frame < 12; frame++)
                {
                    Stage.Run(seconds: 1f / 144);
                    Expect.Near(staysPlaced ? 2.28 : 4, watcher.InMouseEvent.z, $"the position on frame {frame}");
                }
            }
        }

        [Test]
        private static void ACameraUnderAMovingParentKeepsItsLocalPosition()
        {
            Stage stage = WithAStillCamera();
            stage.Camera.transform.parent = stage.Target;
            stage.Camera.transform.localPosition = new Vector3(0, 0, 4);
            Stage.Box(z: (2, 3));
            for (int frame = 0; frame < 100; frame++)
            {
                stage.Target.position += new Vector3(0.05f, 0, 0);
                stage.Target.rotation = Quaternion.Euler(0, frame * 0.3f, 0);
                Stage.Run();
                Expect.That(stage.FaceReach(Vector3.forward) < 2, "a clear face");
            }
            stage.Nearface.enabled = false;
            Expect.That(stage.Camera.transform.localPosition.Equals(new Vector3(0, 0, 4)), "exactly the user's position");
        }

        [Test]
        private static void APositionSetBetweenFramesIsTheNewWish()
        {
            Stage stage = WithAStillCamera();
            Stage.Run();
            stage.Camera.transform.position = new Vector3(0, 1.5f, 3);
            Stage.Run();
            Expect.Near(3, stage.Boom.z, "the distance");
        }

        [Test]
        private static void TheOffsetsFollowTheTargetAndTheView()
        {
            var stage = new Stage();
            Transform feet = new GameObject("Feet").transform;
            feet.SetPositionAndRotation(new Vector3(1.5f, 1.5f, 0), Quaternion.Euler(0, 0, 90));
            (stage.Nearface.Target, stage.Nearface.TargetOffset) = (feet, new Vector3(0, 1.5f, 0));
            stage.Nearface.ShoulderOffset = new Vector3(1, 0, 0);
            Collider wall = Stage.Box(x: (-1.6f, -0.6f));
            Stage.Run();
            Expect.Near(new Vector3(-0.272f, 0, 4), stage.Boom, "the boom");
            Expect.Near(new Vector3(0, 0, -1), stage.Camera.transform.rotation * Vector3.forward, "the aim");
            Expect.Equal(wall, stage.Placement.Blocker, "the blocker");
        }

        [Test]
        private static void ANearWallFadesTheCharacter()
        {
            var stage = new Stage();
            stage.Nearface.Settings.MinDistance = 1;
            Stage.Box(z: (0.3f, 1));
            Stage.Run();
            Expect.Near(0.58, stage.Placement.Distance, "the distance");
            Expect.That(stage.Placement.Fade > 0 && stage.Placement.Fade < 1, "a part fade");
        }

        [Test]
        private static void ATargetThatStaysDeepInASolidIsNotClearAndIsReportedOnce()
        {
            var stage = new Stage();
            Stage.Box(z: (-9, 9)).name = "Rock";
            Stage.Run(10);
            Expect.Equal(Verdict.NoClearPlace, stage.Placement.Verdict, "the verdict");
            Expect.Equal(0, Engine.Warnings.Count, "the warnings after a moment");
            Stage.Run(300);
            Expect.Equal(1, Engine.Warnings.Count, "the warnings");
            Expect.Mentions(Engine.Warnings[0], "inside a collider");
        }

        [Test]
        private static void APassingPillarIsTheOccluder()
        {
            var stage = new Stage();
            Collider pillar = Stage.Box(x: (-0.15f, 0.15f), z: (1.85f, 2.15f));
            int occludedFrames = 0;
            for (float x = -2; x < 2; x += 3f / 60)
            {
                stage.Target.position = new Vector3(x, 1.5f, 0);
                Stage.Run();
                bool isOccluded = stage.Placement.Notes.HasFlag(Notes.Occluded);
                occludedFrames += isOccluded ? 1 : 0;
                Expect.Equal(isOccluded ? pillar : null, stage.Placement.Occluder, "the occluder");
                Expect.Near(4, stage.Boom.z, "the distance");
            }
            Expect.That(occludedFrames > 0, "the pillar to pass in front");
        }

        [Test]
        private static void EveryDrawnFrameIsClearWithSlowPhysics()
        {
            var stage = new Stage();
            Stage.Box(x: (1, 2));
            Time.fixedDeltaTime = 0.1f;
            stage.Orbit.DegreesPerSecond = 180;
            for (int frame = 0; frame < 600; frame++)
            {
                Stage.Run(seconds: 1f / 144);
                Expect.That(stage.Placement.Verdict == Verdict.Clear && stage.FaceReach(new Vector3(1, 0, 0)) < 1, $"frame {frame} clear");
            }
        }

        [Test]
        private static void AResetOrANewTargetSkipsTheEasing()
        {
            Action<Stage>[] cuts =
            {
                stage => stage.Nearface.ResetMotion(),
                stage => (stage.Nearface.Target = new GameObject("Other").transform).position = stage.Target.position,
            };
            foreach (Action<Stage> cut in cuts)
            {
                Stage stage = JustReleased();
                Stage.Run();
                Expect.That(stage.Boom.z < 2, "easing before the cut");
                cut(stage);
                Stage.Run();
                Expect.Near(4, stage.Boom.z, "the distance");
            }
        }

        [Test]
        private static void ItEasesInRealTimeUnlessItIsToldNotTo()
        {
            float DistanceAfter(Action<Stage> change, float seconds = 1f / 60)
            {
                Engine.Restart();
                Stage stage = JustReleased();
                change(stage);
                Stage.Run(20, seconds);
                return stage.Boom.z;
            }

            float usual = DistanceAfter(_ => { });
            Expect.That(usual is > 1.5f and < 3.9f, $"a camera on its way out, not at {usual}");
            Expect.Near(usual, DistanceAfter(_ => Time.timeScale = 0), "the paused distance");
            Expect.Near(usual, DistanceAfter(_ => Time.timeScale = 0.1f), "the distance in slow motion");
            Expect.Near(usual, DistanceAfter(_ => Time.captureDeltaTime = 1f / 60, seconds: 0.3f), "the distance under a slow recorder");
            Expect.Near(1.28, DistanceAfter(stage => (Time.timeScale, stage.Nearface.IgnoreTimeScale) = (0, false)), "the paused distance in game time");
        }

        [Test]
        private static void AnOrbitPastAWallWhilePausedComesBackOut()
        {
            var stage = new Stage();
            Stage.Box(x: (0.4f, 1));
            (Time.timeScale, stage.Orbit.DegreesPerSecond) = (0, 90);
            Stage.Run(60);
            Expect.That(stage.Placement.Distance < 1, "a camera that the wall has pushed in");
            Stage.Run(120);
            Expect.Near(4, stage.Boom.magnitude, "the distance in the open", 0.05);
        }

        [Test]
        private static void AnOriginShiftChangesNothing()
        {
            Stage stage = WithAStillCamera();
            Collider wall = Stage.Box(z: (1, 2));
            Stage.Run(5);
            var offset = new Vector3(0, 0, 1000);
            Engine.Objects.ForEach(shifted => shifted.transform.position += offset);
            Physics.SyncTransforms();
            stage.Nearface.ShiftOrigin(offset);
            for (int frame = 0; frame < 30; frame++)
            {
                Stage.Run();
                Expect.Near(1.28, stage.Boom.z, "the distance");
            }
            Object.Destroy(wall);
            Stage.Run(300);
            Expect.Near(4, stage.Boom.z, "the wanted distance");
        }

        [Test]
        private static void ItSurvivesDisablingAndDomainReloads()
        {
            Stage stage = LensTests.HuggingAWall(out _);
            Stage.Run();
            stage.Orbit.enabled = false;
            Vector3 boom = stage.Boom;
            for (int round = 0; round < 3; round++)
            {
                Engine.ReloadDomain();
                Stage.Run();
                Expect.Near(boom, stage.Boom, "the boom after a reload");
                stage.Nearface.enabled = false;
                Engine.ReloadDomain();
                stage.Nearface.ResetMotion();
                Stage.Run();
                Expect.Near(4, stage.Boom.magnitude, "the disabled distance");
                Expect.Equal(0.3f, stage.Camera.nearClipPlane, "the disabled near distance");
                stage.Nearface.enabled = true;
                Stage.Run();
            }
            var hidden = new List<WantedPoseRestorer>();
            stage.Camera.GetComponentsInChildren(hidden);
            Expect.Equal(1, hidden.Count, "the hidden components");
        }

        [Test]
        private static void WithoutATargetTheCameraIsLeftAlone()
        {
            Stage stage = WithAStillCamera();
            Stage.Box(z: (2, 3));
            Stage.Run();
            Object.Destroy(stage.Target.gameObject);
            Stage.Run();
            Expect.Near(4, stage.Camera.transform.position.z, "the position");
            Expect.That(stage.Placement.Blocker is null, "an empty placement");
        }

        [Test]
        private static void BadFramesHoldThePlaceAndAreReportedOnce()
        {
            var stage = new Stage();
            Stage.Box(z: (2, 3));
            Stage.Run();
            stage.Nearface.Settings.Skin = -1;
            Stage.Run(5);
            Expect.Logged("skin");
            Expect.Near(2.28, stage.Boom.z, "the held distance");
            Expect.That(stage.Placement.Verdict == Verdict.NoClearPlace && !Physics.queriesHitBackfaces, "no promise, and no trace");
            stage.Nearface.Settings.Skin = Stage.Skin;
            Stage.Run();
            Expect.Equal(Verdict.Clear, stage.Placement.Verdict, "the verdict");
        }

        [Test]
        private static void GizmosDrawTheBoom()
        {
            var stage = new Stage();
            Stage.Run();
            stage.Nearface.Send("OnDrawGizmosSelected");
            Expect.Near(new Vector3(0, 1.5f, 4), Gizmos.Lines[1].To, "the end of the boom");
            Expect.That(Gizmos.Lines.Count > 10, "the queries too");
        }

        [Test]
        private static void SteadyFramesAllocateNothing()
        {
            Stage.Corridor();
            var stage = new Stage();
            stage.Target.gameObject.AddComponent<CharacterController>();
            stage.Nearface.ShoulderOffset = new Vector3(0.4f, 0, 0);
            for (int i = 0; i < 20; i++)
            {
                stage.Nearface.Obstacles.IgnoredColliders.Add(Stage.Box(z: (0.4f, 0.6f)));
            }
            stage.Orbit.DegreesPerSecond = 90;
            Expect.NoGarbage(() => Stage.Run(480));
        }

        // The camera has no script of its own, so any correction that was fed back would stay.
        private static Stage WithAStillCamera()
        {
            var stage = new Stage();
            Object.Destroy(stage.Orbit);
            stage.Camera.transform.SetPositionAndRotation(new Vector3(0, 1.5f, 4), Quaternion.Euler(0, 180, 0));
            return stage;
        }

        private static Stage JustReleased()
        {
            var stage = new Stage();
            Collider wall = Stage.Box(z: (1, 2));
            Stage.Run();
            Object.Destroy(wall);
            return stage;
        }

        private sealed class Watcher : MonoBehaviour
        {
            public Vector3 InFixedUpdate { get; private set; }
            public Vector3 InUpdate { get; private set; }
            public Vector3 InLateUpdate { get; private set; }
            public Vector3 InMouseEvent { get; private set; }

            private void OnMouseOver() => InMouseEvent = transform.position;

            private void FixedUpdate() => InFixedUpdate = transform.position;

            private void Update() => InUpdate = transform.position;

            private void LateUpdate() => InLateUpdate = transform.position;
        }
    }
}
