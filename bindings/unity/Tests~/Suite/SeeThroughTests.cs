using System.Collections.Generic;
using Nearface.Samples;
using UnityEngine;
using UnityEngine.Rendering;

namespace Nearface.Tests
{
    internal static class SeeThroughTests
    {
        private const int Foliage = 8;

        [Test]
        private static void TreesAreListedAndTheWallBehindThemStopsTheCamera()
        {
            Stage stage = NewStage();
            var trees = new HashSet<Collider> { Tree(0.8f), Tree(1.6f), Tree(2.4f) };
            stage.Target.gameObject.AddComponent<CharacterController>().gameObject.layer = Foliage;
            Stage.Box(z: (3, 4));
            Stage.Run(120);
            Expect.Near(3.28, stage.Boom.z, "the distance");
            Expect.Equal(3, stage.Placement.Occluders.Count, "the occluders, which leave out the character");
            foreach (FadingCollider occluder in stage.Placement.Occluders)
            {
                Expect.That(trees.Remove(occluder.Collider) && occluder.Fade > 0.99f, "each tree, faded");
            }
        }

        [Test]
        private static void TriggersAreListedOnlyIfAskedFor()
        {
            Stage stage = NewStage();
            Tree(2).isTrigger = true;
            Stage.Run(5);
            Expect.Equal(0, stage.Placement.Occluders.Count, "the occluders");
            stage.Nearface.Obstacles.SeeThroughTriggers = true;
            Stage.Run(5);
            Expect.Equal(1, stage.Placement.Occluders.Count, "the occluders with triggers");
        }

        [Test]
        private static void ADestroyedOccluderLeavesTheList()
        {
            Stage stage = NewStage();
            stage.Camera.gameObject.AddComponent<OccluderFade>();
            Renderer tree = Tree(2).gameObject.AddComponent<Renderer>();
            Stage.Run(60);
            Expect.Equal(1, stage.Placement.Occluders.Count, "the occluders before");
            Object.Destroy(tree.gameObject);
            Stage.Run();
            Expect.Equal(0, stage.Placement.Occluders.Count, "the occluders");
        }

        [Test]
        private static void TheSampleFadesAnOccluderAndBringsItBackWithNoGarbage()
        {
            Stage stage = NewStage();
            stage.Camera.gameObject.AddComponent<OccluderFade>();
            Renderer tree = Tree(2).gameObject.AddComponent<Renderer>();
            Stage.Run(60);
            Expect.That(tree.shadowCastingMode == ShadowCastingMode.ShadowsOnly && tree.materials[0].Drawn.a < 0.01f, "a hidden tree");
            stage.Orbit.Yaw = 90;
            Stage.Run(2);
            Expect.Equal(1, stage.Placement.Occluders.Count, "the occluders while it fades back");
            Stage.Run(120);
            Expect.That(tree.shadowCastingMode == ShadowCastingMode.On && tree.materials[0].Drawn.a == 1, "the tree as it was");
            stage.Orbit.DegreesPerSecond = 90;
            Expect.NoGarbage(() => Stage.Run(240));
        }

        private static Stage NewStage()
        {
            var stage = new Stage();
            stage.Nearface.Obstacles.SeeThroughLayers = 1 << Foliage;
            return stage;
        }

        private static Collider Tree(float z)
        {
            Collider tree = Stage.Box(x: (-0.4f, 0.4f), z: (z - 0.1f, z + 0.1f));
            tree.gameObject.layer = Foliage;
            return tree;
        }
    }
}
