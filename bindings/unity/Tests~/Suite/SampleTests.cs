using Nearface.Samples;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.Rendering;

namespace Nearface.Tests
{
    internal static class SampleTests
    {
        [Test]
        private static void TheOrbitScriptTurnsAndZoomsUnderTheComponent()
        {
            var stage = new Stage();
            Object.Destroy(stage.Orbit);
            stage.Camera.gameObject.AddComponent<OrbitCamera>();
            Stage.Run();
            Expect.That(stage.Boom.z < -3 && stage.Boom.y > 0, "a camera behind and above");

            // The script reads whichever input system it was compiled for.
            (Input.Axes["Mouse X"], Input.Axes["Mouse Y"], Input.Axes["Mouse ScrollWheel"]) = (90, 7.5f, 0.1f);
            Mouse.current = new Mouse { delta = { Value = new Vector2(900, 75) }, scroll = { Value = new Vector2(0, 120) } };
            Stage.Run();
            Input.Axes.Clear();
            Mouse.current = null;
            Stage.Run(300);
            Expect.Near(new Vector3(0, 0, 4 / 1.1f), stage.Boom, "the boom after half a turn and a zoom");

            Stage.Box(z: (2, 3));
            Stage.Run(300);
            Expect.Near(2.28, stage.Boom.z, "the distance");
        }

        [Test]
        private static void TheFadeScriptFadesHidesAndRestores()
        {
            var stage = new Stage();
            stage.Nearface.Settings.MinDistance = 1;
            stage.Camera.gameObject.AddComponent<CharacterFade>();
            Renderer body = stage.Target.gameObject.AddComponent<Renderer>();
            body.shadowCastingMode = ShadowCastingMode.TwoSided;
            body.materials[0].color = new Color(1, 0, 0, 0.8f);

            Collider wall = Stage.Box(z: (0.5f, 1));
            Stage.Run();
            Expect.That(stage.Placement.Fade > 0 && body.shadowCastingMode == ShadowCastingMode.TwoSided, "a light fade");
            Expect.Near(0.8 * (1 - stage.Placement.Fade), body.materials[0].color.a, "the alpha");
            Expect.NoGarbage(() => Stage.Run(10));

            Collider nearer = Stage.Box(z: (0.1f, 1));
            Stage.Run();
            Expect.Equal(ShadowCastingMode.ShadowsOnly, body.shadowCastingMode, "the hidden character");

            Object.Destroy(wall);
            Object.Destroy(nearer);
            Stage.Run(300);
            Expect.That(body.shadowCastingMode == ShadowCastingMode.TwoSided && body.materials[0].color.a == 0.8f, "the character as it was");
        }
    }
}
