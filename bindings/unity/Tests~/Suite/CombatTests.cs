using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Lock-on, aiming, water and low ceilings, through the component.</summary>
    internal static class CombatTests
    {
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
