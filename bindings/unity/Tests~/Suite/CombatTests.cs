using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Lock-on, aiming, water and low ceilings, through the component.</summary>
    internal static class CombatTests
    {
        [Test]
        private static void TheFocusStaysInThePicture()
        {
            foreach (bool hasFocus in new[] { false, true })
            {
                Engine.Restart();
                var stage = new Stage();
                stage.Nearface.Settings.MaxSlideDegrees = 90;
                Transform enemy = Arena.BackToAWall();
                (stage.Nearface.Focus, stage.Nearface.FocusOffset) = (hasFocus ? enemy : null, Arena.Chest);
                Stage.Run(240);
                Expect.Equal(hasFocus, Arena.Shows(stage.Camera, enemy), "the enemy's being in the picture");
            }
        }

        [Test]
        private static void ADestroyedFocusIsNoneAndABadRadiusIsNamed()
        {
            var stage = new Stage();
            (stage.Nearface.Focus, stage.Nearface.FocusRadius) = (new GameObject("Enemy").transform, -1);
            Stage.Run(2);
            Expect.Logged("focus");
            UnityEngine.Object.Destroy(stage.Nearface.Focus.gameObject);
            Stage.Run();
            Expect.Equal(Verdict.Clear, stage.Placement.Verdict, "the verdict");
        }

        [Test]
        private static void TheAimingRayIsUnderTheCrosshairAndSkipsWhatIsBehindTheCharacter()
        {
            foreach (float pitch in new[] { 0, 20, -10 })
            {
                Engine.Restart();
                var stage = new Stage();
                (stage.Nearface.ShoulderOffset, stage.Orbit.Pitch) = (new Vector3(0.6f, 0, 0), pitch);
                Stage.Box(z: (1.5f, 1.55f));
                Collider ahead = Stage.Box(z: (-6, -5));
                Stage.Run(5);
                Arena.ExpectAimAt(ahead, stage.Camera, stage.Placement);
            }
        }

        [Test]
        private static void ASwimmerKeepsTheBoomAndTheFaceStaysOnTheSurfacesSide()
        {
            foreach (float side in new[] { 1, -1 })
            {
                Engine.Restart();
                var stage = new Stage();
                stage.Nearface.Surface = new GameObject("Water").transform;
                stage.Nearface.Surface.SetPositionAndRotation(new Vector3(9, 3, 9), Quaternion.Euler(0, 0, side > 0 ? 0 : 180));
                stage.Orbit.Pitch = -5 * side;
                for (int frame = 0; frame < 180; frame++)
                {
                    stage.Target.position = new Vector3(0, 3 + side * 0.1f + 0.35f * MathF.Sin(frame / 15f), 0);
                    Stage.Run();
                    Expect.That(stage.FaceReach(Vector3.up * -side) < -3 * side && stage.Boom.z > 3.5, $"a long boom and a whole face on frame {frame}");
                }
            }
        }

        [Test]
        private static void AdventureDipsUnderACeiling()
        {
            var stage = new Stage();
            stage.Nearface.Settings.ApplyPreset(Preset.Adventure);
            stage.Orbit.Pitch = 30;
            Collider ceiling = Stage.Box(y: (2.2f, 3));
            Stage.Run(240);
            Expect.That(stage.Boom.magnitude > 3 && !Stage.IsCut(stage.Camera, ceiling), $"a long, clear boom, not {stage.Boom.magnitude}");
            Expect.Near(stage.Boom.normalized * -1, stage.Camera.transform.rotation * Vector3.forward, "the view");
        }

        [Test]
        private static void APassingPillarFadesOutAndBackIn()
        {
            var stage = new Stage();
            Collider pillar = Stage.Box(x: (-0.15f, 0.15f), z: (1.85f, 2.15f));
            (float most, int framesAfter) = (0, 0);
            for (float x = -2; x < 4; x += 2f / 60)
            {
                stage.Target.position = new Vector3(x, 1.5f, 0);
                Stage.Run();
                FadingCollider passing = stage.Placement.Passing;
                Expect.That(passing.Fade == 0 || passing.Collider == pillar, "the pillar to be named while it is faded");
                (most, framesAfter) = (Math.Max(most, passing.Fade), framesAfter + (passing.Fade > 0 && stage.Placement.Occluder == null ? 1 : 0));
            }
            Expect.That(most > 0.3f && framesAfter > 2 && stage.Placement.Passing.Collider is null, $"a fade that outlasts the passing, not {most}");
        }

        [Test]
        private static void NoneOfItMakesGarbage()
        {
            var stage = new Stage();
            stage.Nearface.Settings.ApplyPreset(Preset.Adventure);
            (stage.Nearface.Focus, stage.Nearface.Surface, stage.Orbit.DegreesPerSecond) = (Arena.BackToAWall(), new GameObject("Water").transform, 90);
            stage.Target.gameObject.AddComponent<Rigidbody>();
            stage.Target.gameObject.AddComponent<BoxCollider>().isTrigger = true;
            Expect.NoGarbage(() => Stage.Run(240));
        }
    }
}
