using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Physics has an interpolated Rigidbody up to a step ahead of where it is drawn, and a moved Transform up to a step behind.</summary>
    internal static class MovingBodyTests
    {
        [Test]
        private static void ADoorThatAScriptMovesCutsTheFaceOnlyWithoutTheSync()
        {
            foreach (float speed in new[] { 1, 3, 8 })
            {
                Engine.Restart();
                Expect.Equal(0, Door.CutsWhileClosingOn(new Stage().Camera, speed), $"the cut frames at {speed} m/s");
            }
            Engine.Restart();
            var stage = new Stage();
            (stage.Nearface.Obstacles.SyncTransforms, stage.Nearface.Settings.LookAheadSeconds) = (false, 0);
            Expect.That(Door.CutsWhileClosingOn(stage.Camera, 8) > 0, "cut frames without it");
        }

        [Test]
        private static void TheCameraStopsAtAWallWhereItIsDrawn()
        {
            foreach (float lead in new[] { 0.4f, -0.4f })
            {
                Engine.Restart();
                var stage = new Stage();
                Collider wall = Stage.Box(z: (2, 3));
                Displace(wall, new Vector3(0, 0, lead), Quaternion.identity);
                Stage.Run();
                Expect.Near(2.28, stage.Boom.z, $"the distance with a lead of {lead}");
                Expect.Equal(wall, stage.Placement.Blocker, "the blocker");
            }
        }

        [Test]
        private static void ATurningDoorIsMetAtItsDrawnAngle()
        {
            var stage = new Stage();
            Displace(Stage.Box(x: (-3, 1), y: (0, 3), z: (2, 2.1f)), Vector3.zero, Quaternion.Euler(0, -15, 0));
            Stage.Run();
            Expect.Near(2.28, stage.Boom.z, "the distance");
        }

        [Test]
        private static void LooseCratesDoNotCrowdOutALiftAndNothingIsAllocated()
        {
            var stage = new Stage();
            for (int i = 0; i < 2 * DisplacedBodies.Capacity; i++)
            {
                Displace(Stage.Box(x: (1, 1.2f), y: (1, 1.2f), z: (1, 1.2f)), new Vector3(0, -0.1f, 0), Quaternion.identity);
            }
            Displace(Stage.Box(z: (2, 3)), new Vector3(0, 0, 0.4f), Quaternion.identity).isKinematic = true;
            Expect.NoGarbage(() => Stage.Run(5));
            Expect.Near(2.28, stage.Boom.z, "the distance");
        }

        private static Rigidbody Displace(Collider collider, Vector3 travel, Quaternion turn)
        {
            Rigidbody body = collider.gameObject.AddComponent<Rigidbody>();
            body.Lead = (travel, turn);
            Physics.SyncTransforms();
            return body;
        }
    }
}
