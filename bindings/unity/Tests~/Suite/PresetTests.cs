using System;
using Nearface.Core;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Nearface.Tests
{
    /// <summary>Turning, shoulder swap and shake reach the Camera, and never the scripts that move it.</summary>
    internal static class PresetTests
    {
        [Test]
        private static void TheTurnedPoseIsDrawnAndTakenBack()
        {
            var stage = new Stage();
            Stage.Run();
            Object.Destroy(stage.Orbit);
            stage.Nearface.enabled = false;
            Quaternion wanted = stage.Camera.transform.rotation;
            stage.Nearface.enabled = true;
            stage.Nearface.Settings.ApplyPreset(Preset.Adventure);
            BoxCollider wall = Arena.LowWall();
            Stage.Run(240);
            Arena.ExpectRisen(stage.Camera, stage.Placement, wall);
            stage.Nearface.enabled = false;
            Expect.That(stage.Camera.transform.rotation.Equals(wanted), "exactly the user's rotation");
        }

        [Test]
        private static void TheShoulderSwapsUnlessItIsLocked()
        {
            var stage = new Stage();
            stage.Nearface.Settings.ApplyPreset(Preset.Shooter);
            (stage.Nearface.ShoulderOffset, stage.Nearface.SideLock) = (new Vector3(0.6f, 0, 0), SideLock.InUse);
            Stage.Run();
            Stage.Box(x: (-2, -0.35f));
            Stage.Run(180);
            Expect.That(!stage.Placement.IsSwapped && stage.Boom.x < 0.01, "its own side while locked");
            stage.Nearface.SideLock = SideLock.None;
            Stage.Run(240);
            Expect.That(stage.Placement.IsSwapped, "the other side");
            Expect.Near(new Vector3(0.6f, 0, 4), stage.Boom, "the boom");
        }

        [Test]
        private static void ShakeIsDrawnWholeButNotIntoAWall()
        {
            var stage = new Stage();
            for (int frame = 0; frame < 30; frame++)
            {
                stage.Nearface.Shake = new Vector3(0.1f * MathF.Sin(frame * 1.3f), 0, 0);
                Stage.Run();
                Expect.Near(new Vector3(0, 0, 4) + stage.Nearface.Shake, stage.Boom, "the boom");
            }
            Stage.Box(x: (0.5f, 1));
            stage.Nearface.Shake = new Vector3(0.4f, 0, 0);
            Stage.Run();
            Expect.That(stage.FaceReach(Vector3.right) < 0.5f, "a clear face");
        }

        [Test]
        private static void TheCarriersVelocityReachesTheSolver()
        {
            var stage = new Stage();
            stage.Nearface.CarrierVelocity = new Vector3(0, float.NaN, 0);
            Stage.Run();
            Expect.Logged("velocity");
        }

        [Test]
        private static void ATargetLeftAtTheFeetKeepsItsBoom()
        {
            var stage = new Stage();
            BoxCollider floor = Stage.Box(y: (-1, 0));
            stage.Nearface.Target = new GameObject("Feet").transform;
            for (int frame = 0; frame < 120; frame++)
            {
                stage.Nearface.Target.position = new Vector3(frame / 30f, 0, 0);
                stage.Target.position = stage.Nearface.Target.position + new Vector3(0, 1.5f, 0);
                Stage.Run();
                Expect.That(stage.Boom.z > 3.9 && !Stage.IsCut(stage.Camera, floor), $"a long, clear boom on frame {frame}, not {stage.Boom.z}");
            }
            Expect.That(stage.Placement.Verdict == Verdict.Clear && Engine.Warnings.Count == 0, "a clear place, and no warning");
        }

        [Test]
        private static void NoPresetAllocates()
        {
            Stage.Corridor();
            var stage = new Stage();
            stage.Nearface.ShoulderOffset = new Vector3(0.4f, 0, 0);
            stage.Orbit.DegreesPerSecond = 90;
            foreach (Preset preset in new[] { Preset.Adventure, Preset.Shooter, Preset.Vehicle })
            {
                stage.Nearface.Settings.ApplyPreset(preset);
                Expect.NoGarbage(() => Stage.Run(240));
            }
        }
    }
}
