using Nearface.Core;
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
            body.materials[0].SetColor(body.materials[0].Main, new Color(1, 0, 0, 0.8f));

            Collider wall = Stage.Box(z: (0.5f, 1));
            Stage.Run();
            Expect.That(stage.Placement.Fade > 0 && body.shadowCastingMode == ShadowCastingMode.TwoSided, "a light fade");
            Expect.Near(0.8 * (1 - stage.Placement.Fade), body.materials[0].Drawn.a, "the alpha");
            Expect.NoGarbage(() => Stage.Run(10));

            Collider nearer = Stage.Box(z: (0.1f, 1));
            Stage.Run();
            Expect.Equal(ShadowCastingMode.ShadowsOnly, body.shadowCastingMode, "the hidden character");

            Object.Destroy(wall);
            Object.Destroy(nearer);
            Stage.Run(300);
            Expect.That(body.shadowCastingMode == ShadowCastingMode.TwoSided && body.materials[0].Drawn.a == 0.8f, "the character as it was");
        }

        [Test]
        private static void TheFaderServesEachPipelinesMaterialsAndKeepsWhatTheGameChanges()
        {
            Renderer renderer = new GameObject("Tree").AddComponent<Renderer>();
            renderer.shadowCastingMode = ShadowCastingMode.Off;
            Material[] known = { new Material("_Color"), new Material("_BaseColor"), new Material("_BaseColor", "_Color"), new Material("_UnlitColor", "_Color") };
            renderer.materials = new[] { known[0], known[1], null, known[2], known[3], new Material("_Tint") };
            var fader = new Fader();
            fader.Fade(renderer, 0.75f);
            fader.Apply(0.5f);
            Expect.That(renderer.forceRenderingOff && renderer.shadowCastingMode == ShadowCastingMode.Off, "a hidden tree that has gained no shadow");
            foreach (Material material in known)
            {
                Expect.Near(0.25, material.Drawn.a, "the alpha");
                material.SetColor(material.Main, new Color(1, 0, 0, 0.25f));
            }
            fader.Apply(0.5f);
            Expect.That(!renderer.forceRenderingOff && System.Array.TrueForAll(known, material => material.Drawn is { g: 0, a: 1 }), "a solid, red tree");
        }

        [Test]
        private static void TheMiddleButtonLocksOnToTheEnemyNearestTheCrosshairAndLetsGo()
        {
            var stage = new Stage();
            Object.Destroy(stage.Orbit);
            stage.Camera.gameObject.AddComponent<OrbitCamera>();
            stage.Camera.gameObject.AddComponent<LockOn>().Enemies = 1 << 9;
            Collider Enemy(float x, float z)
            {
                Collider enemy = Stage.Box(x: (x - 0.3f, x + 0.3f), y: (0, 2), z: (z - 0.3f, z + 0.3f));
                enemy.gameObject.layer = 9;
                return enemy;
            }

            Enemy(-3, 2);
            Transform chosen = Enemy(4, 8).transform;
            Enemy(0, -6);
            Stage.Run();
            Hold(middle: true, frames: 120);
            Expect.Equal(chosen, stage.Nearface.Focus, "the focus");
            Expect.Near(0.5, stage.Boom.x / stage.Boom.z, "the boom's bearing");
            Expect.NoGarbage(() => Stage.Run(10));
            Hold(frames: 1);
            Hold(middle: true, frames: 1);
            Expect.That(stage.Nearface.Focus is null, "no focus");
        }

        [Test]
        private static void TheRightButtonAimsOverTheShoulderAndPutsTheSettingsBack()
        {
            var stage = new Stage();
            stage.Nearface.Settings.ApplyPreset(Preset.Adventure);
            float slide = stage.Nearface.Settings.MaxSlideDegrees;
            Transform marker = stage.Camera.gameObject.AddComponent<Aim>().Marker = new GameObject("Marker").transform;
            Stage.Box(z: (0.8f, 0.85f));
            Stage.Box(z: (-6, -5));
            Stage.Run(120);
            Hold(right: true, frames: 240);
            Expect.Near(new Vector3(-0.7f, 1.5f, -5), marker.position, "the marker");
            Expect.That(marker.gameObject.activeSelf, "a marker");
            Stage.Run();
            Expect.That(!marker.gameObject.activeSelf && stage.Nearface is { SideLock: SideLock.None, ShoulderOffset: { x: 0 } }, "the usual camera");
            Expect.Equal(slide, stage.Nearface.Settings.MaxSlideDegrees, "the slide");
        }

        private static void Hold(int frames, bool right = false, bool middle = false)
        {
            (Input.Buttons[1], Input.Buttons[2]) = (right, middle);
            Mouse.current = new Mouse { rightButton = { Value = right ? 1 : 0 }, middleButton = { Value = middle ? 1 : 0 } };
            Stage.Run(frames);
            (Input.Buttons[1], Input.Buttons[2], Mouse.current) = (false, false, null);
        }
    }
}
