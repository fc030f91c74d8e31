using Nearface.Core;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Nearface.Tests
{
    /// <summary>Which colliders stop the component.</summary>
    internal static class FilterTests
    {
        [Test]
        private static void TheCharacterATriggerAndAnIgnoredLadderAreSkipped()
        {
            var stage = new Stage();
            stage.Target.gameObject.AddComponent<CharacterController>();
            Stage.Box(z: (0.4f, 0.6f)).isTrigger = true;
            stage.Nearface.Obstacles.IgnoredColliders.Add(Stage.Box(z: (0.4f, 0.5f)));
            stage.Nearface.Obstacles.IgnoredColliders.Add(null);
            ExpectStoppedBy(Stage.Box(z: (2, 3)), stage);
        }

        [Test]
        private static void AFullBufferNeverHidesTheWall()
        {
            foreach (int ignored in new[] { ScenePhysics.FirstCapacity - 1, ScenePhysics.FirstCapacity, 20, 300 })
            {
                for (int variant = 0; variant < 4; variant++)
                {
                    Engine.Restart();
                    Physics.NewestHitsFirst = variant % 2 == 0;
                    var stage = new Stage();
                    stage.Nearface.Settings.Method = variant < 2 ? Method.Sweep : Method.FourRays;
                    AddIgnoredBoxes(stage, ignored, (0.4f, 0.6f));
                    ExpectStoppedBy(Stage.Box(z: (2, 3)), stage);
                    Expect.That(Physics.QueryCount < 40, "few queries");
                }
            }
        }

        [Test]
        private static void AFullOverlapBufferNeverHidesTheWall()
        {
            var stage = new Stage();
            AddIgnoredBoxes(stage, 20, (-1, 1));
            Collider wall = Stage.Box(z: (-1, 1));
            var physics = new ScenePhysics();
            physics.Begin(new WantedView { Scene = Engine.ActiveScene.GetPhysicsScene() }, stage.Nearface.Obstacles, null);
            var shape = new OrientedBox { HalfExtents = new Vec3(1, 1, 1), Rotation = new Quat { W = 1 } };
            Expect.That(physics.OverlapBox(shape, out Hit hit) == Answer.Hit && physics.Find(hit.Collider) == wall, "the wall");
        }

        [Test]
        private static void PastTheLargestBufferNothingIsPromised()
        {
            var stage = new Stage();
            for (int i = 0; i < ScenePhysics.LargestCapacity; i++)
            {
                Stage.Box(z: (0.4f, 0.6f)).transform.parent = stage.Target;
            }
            Stage.Box(z: (2, 3));
            Stage.Run(seconds: 0);
            Expect.That(stage.Placement.Notes.HasFlag(Notes.QueryFailed), "a failed query");
            Expect.That(stage.Boom.z < 2.29, "the camera before the wall");
        }

        [Test]
        private static void TheWholeCharacterIsSkippedWhenTheTargetIsItsHead()
        {
            foreach (bool isRigid in new[] { false, true })
            {
                Engine.Restart();
                var stage = new Stage();
                Collider ship = Stage.Box(z: (2, 3));
                ship.gameObject.AddComponent<Rigidbody>();
                Transform character = new GameObject("Character").transform;
                _ = isRigid ? (Component)character.gameObject.AddComponent<Rigidbody>() : character.gameObject.AddComponent<CharacterController>();
                Adopt(ship.transform, character);
                Adopt(character, stage.Target);
                Adopt(character, Stage.Box(z: (0.4f, 0.6f)).transform);
                ExpectStoppedBy(ship, stage);
            }
        }

        [Test]
        private static void TheTargetBlocksWhenAskedTo()
        {
            var stage = new Stage();
            Collider backpack = Stage.Box(z: (2, 3));
            Adopt(stage.Target, backpack.transform);
            stage.Nearface.Obstacles.IgnoreTarget = false;
            ExpectStoppedBy(backpack, stage);
        }

        [Test]
        private static void LayersOutsideTheMaskAreSkipped()
        {
            var stage = new Stage();
            Stage.Box(z: (1, 1.2f)).gameObject.layer = 2;
            Collider wall = Stage.Box(z: (2, 3));
            wall.gameObject.layer = 31;
            ExpectStoppedBy(wall, stage);
            Stage.Box(z: (1.4f, 1.6f));
            stage.Nearface.Obstacles.Layers = 1 << 31;
            ExpectStoppedBy(wall, stage);
        }

        [Test]
        private static void AMeshBlocksFromBehindAndTheGlobalSwitchIsPutBack()
        {
            var stage = new Stage();
            Collider quad = DoubleTests.Quad(2, facesOrigin: false);
            foreach (Method method in new[] { Method.FourRays, Method.Sweep })
            {
                stage.Nearface.Settings.Method = method;
                ExpectStoppedBy(quad, stage);
                Expect.That(!Physics.queriesHitBackfaces, "back faces off again");
            }
        }

        [Test]
        private static void OnlyTheCamerasOwnPhysicsSceneCounts()
        {
            Stage.Box(z: (1, 1.2f));
            Engine.ActiveScene = Scene.Create();
            ExpectStoppedBy(Stage.Box(z: (2, 3)), new Stage());
        }

        private static void Adopt(Transform parent, Transform child)
        {
            Vector3 position = child.position;
            child.parent = parent;
            child.position = position;
        }

        private static void AddIgnoredBoxes(Stage stage, int count, (float, float) z)
        {
            for (int i = 0; i < count; i++)
            {
                stage.Nearface.Obstacles.IgnoredColliders.Add(Stage.Box(z: z));
            }
        }

        private static void ExpectStoppedBy(Collider wall, Stage stage)
        {
            stage.Nearface.ResetMotion();
            Stage.Run();
            Expect.Near(new Vector3(0, 0, 2.28f), stage.Boom, "the boom");
            Expect.Equal(wall, stage.Placement.Blocker, "the blocker");
            Expect.That(stage.Placement.Verdict != Verdict.NoClearPlace, "a place");
        }
    }
}
