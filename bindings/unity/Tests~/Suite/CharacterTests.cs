using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>The component finds the character's body and its scale with no help.</summary>
    internal static class CharacterTests
    {
        private static readonly Vector3 Waist = new Vector3(0, 1, 0);

        private static readonly Action<GameObject>[] Bodies =
        {
            root => root.AddComponent<CharacterController>().center = Waist,
            root => Rigid(root).AddComponent<CapsuleCollider>().center = Waist,
            root => Rigid(root).AddComponent<SphereCollider>().center = Waist,
            root =>
            {
                Rigid(root).AddComponent<SphereCollider>().isTrigger = true;
                Part(root.transform, Waist).gameObject.AddComponent<BoxCollider>();
            },
            root =>
            {
                MeshCollider hull = Part(Rigid(root).transform, Waist).gameObject.AddComponent<MeshCollider>();
                Vector3[] corners = { Vector3.one * -0.3f, Vector3.right * 0.3f, Vector3.up * 0.3f, Vector3.forward * 0.3f };
                (hull.convex, hull.sharedMesh) = (true, new Mesh { vertices = corners, triangles = new[] { 0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2 } });
            },
        };

        [Test]
        private static void AHeadThatIsThroughAWallLeavesTheCameraWithTheBody()
        {
            foreach (float neck in new[] { 0.9f, 1.5f, 2.5f })
            {
                for (int kind = 0; kind < Bodies.Length; kind++)
                {
                    Stage stage = LeaningThroughAWall(Bodies[kind], neck, out Collider wall);
                    Expect.That(
                        stage.FaceReach(Vector3.forward) < 0.8f && !Stage.IsCut(stage.Camera, wall) && stage.Placement.Verdict == Verdict.Clear,
                        $"a clear face in the room, with body {kind} and a neck of {neck}");
                }
            }
        }

        [Test]
        private static void ADisabledColliderIsNoBody()
        {
            Stage stage = LeaningThroughAWall(root => root.AddComponent<CharacterController>().enabled = false, 2.5f, out _);
            Expect.Near(4, stage.Boom.z, "the distance, beyond the wall with the head");
        }

        [Test]
        private static void APivotAtTheFeetOfABodyKeepsItsBoom()
        {
            var stage = new Stage();
            Collider floor = Stage.Box(y: (-1, 0));
            (stage.Target.position, stage.Orbit.Pitch) = (Vector3.zero, 20);
            Bodies[0](stage.Target.gameObject);
            Stage.Run(120);
            Expect.That(stage.Boom.magnitude > 3.9 && !Stage.IsCut(stage.Camera, floor), $"a long, clear boom, not {stage.Boom.magnitude}");
        }

        [Test]
        private static void ACharacterOfAnySizeIsNotFadedInTheOpen()
        {
            foreach (float size in new[] { 1, 0.1f, 0.03f, 5 })
            {
                for (int kind = 0; kind <= Bodies.Length; kind++)
                {
                    Engine.Restart();
                    var stage = new Stage();
                    stage.Nearface.Settings.ApplyPreset(Preset.Adventure);
                    Transform root = Embody(stage, kind < Bodies.Length ? Bodies[kind] : _ => { }, 0);
                    Stage.Run(2);
                    (root.localScale, stage.Orbit.Distance, stage.Camera.nearClipPlane) = (Vector3.one * size, 4 * size, 0.3f * size);
                    Stage.Run(60);
                    Expect.Near(0, stage.Placement.Fade, $"the fade at a size of {size} with body {kind}");
                    stage.Nearface.ScaleWithTarget = false;
                    Stage.Run(60);
                    Expect.That(stage.Placement.Fade > 0.5f == size < 1, $"a fade at a size of {size} only if it is small and that is not followed");
                }
            }
        }

        [Test]
        private static void AChangeOfUnitAMirrorAStretchAndABonesScaleAreNotASize()
        {
            (Vector3 Root, float Height, float Bone, float Expected)[] rigs =
            {
                (Vector3.one * 0.01f, 180, 1, 1), (Vector3.one * 100, 0.018f, 1, 1), (Vector3.one * 0.002f, 180, 1, 0.2f),
                (new Vector3(-1, 1, 1), 2, 1, 1), (new Vector3(1, 2, 1), 1, 1, 1), (Vector3.one, 2, 100, 1), (Vector3.one, 40, 1, 1),
                (Vector3.one * 2, 2, 0.01f, 2),
            };
            foreach ((Vector3 scale, float height, float bone, float expected) in rigs)
            {
                var root = new GameObject("Character");
                root.transform.localScale = scale;
                root.AddComponent<CharacterController>().height = height;
                Transform head = Part(root.transform, Waist);
                head.localScale = Vector3.one * bone;
                var character = new Character();
                character.Read(head, new ObstacleFilter(), followsScale: true);
                Expect.Near(expected, character.Scale, $"the scale of a collider {height} high at {scale.y}, under a bone at {bone}");
            }
        }

        [Test]
        private static void ACharacterThatGrowsFromNothingLogsNoErrorAndMakesNoGarbage()
        {
            var stage = new Stage();
            Transform root = Embody(stage, Bodies[3], 0);
            Expect.NoGarbage(() =>
            {
                for (int frame = 0; frame <= 20; frame++)
                {
                    root.localScale = Vector3.one * (frame / 20f);
                    Stage.Run();
                }
            });
            Expect.Equal(Verdict.Clear, stage.Placement.Verdict, "the verdict");
            stage.Nearface.Settings.CharacterScale = -1;
            Stage.Run();
            Expect.Logged("character_scale");
        }

        private static Stage LeaningThroughAWall(Action<GameObject> body, float neck, out Collider wall)
        {
            Engine.Restart();
            var stage = new Stage();
            wall = Stage.Box(z: (0.8f, 1));
            Embody(stage, body, neck);
            Stage.Run(30);
            return stage;
        }

        private static Transform Embody(Stage stage, Action<GameObject> body, float neck)
        {
            var root = new GameObject("Character");
            body(root);
            (stage.Target.parent, stage.Target.localPosition) = (root.transform, new Vector3(0, 1.5f, neck));
            return root.transform;
        }

        private static GameObject Rigid(GameObject root) => root.AddComponent<Rigidbody>().gameObject;

        private static Transform Part(Transform parent, Vector3 position)
        {
            Transform part = new GameObject("Part").transform;
            (part.parent, part.localPosition) = (parent, position);
            return part;
        }
    }
}
