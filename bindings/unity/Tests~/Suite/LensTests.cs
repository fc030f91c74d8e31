using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>The component reads the lens on every frame, and borrows the near distance.</summary>
    internal static class LensTests
    {
        [Test]
        private static void TheNearDistanceAndTheFieldOfViewAreReadEachFrame()
        {
            var stage = new Stage();
            Stage.Box(x: (1, 2));
            stage.Orbit.Yaw = 45;
            foreach ((float near, float fieldOfView, float aspect) in new[] { (0.1f, 40f, 1f), (0.3f, 60f, 1f), (0.3f, 90f, 1f), (0.3f, 90f, 2.3f) })
            {
                (stage.Camera.nearClipPlane, stage.Camera.fieldOfView, stage.Camera.aspect) = (near, fieldOfView, aspect);
                stage.Nearface.ResetMotion();
                Stage.Run();
                Expect.Near(1 - Stage.Skin * 1.4142, stage.FaceReach(new Vector3(1, 0, 0)), "the face's reach");
                Expect.Equal(near, stage.Camera.nearClipPlane, "the near distance");
            }
        }

        [Test]
        private static void AnOrthographicFaceHasTheViewsSize()
        {
            var stage = new Stage();
            Stage.Box(x: (0.75f, 3), z: (2, 3));
            stage.Camera.orthographic = true;
            stage.Camera.orthographicSize = 0.4f;
            Stage.Run();
            Expect.Near(4, stage.Boom.z, "the distance with a half width of 0.71");
            stage.Camera.orthographicSize = 0.45f;
            stage.Nearface.ResetMotion();
            Stage.Run();
            Expect.Near(2.28, stage.Boom.z, "the distance with a half width of 0.8");
        }

        [Test]
        private static void ALargeOrthographicViewStaysOutAndNamesWhatHidesTheTarget()
        {
            var stage = new Stage();
            Collider wall = Stage.Box(z: (2, 3));
            stage.Camera.orthographic = true;
            Stage.Run();
            Expect.Near(4, stage.Boom.z, "the distance");
            Expect.Equal(wall, stage.Placement.Occluder, "the occluder");
        }

        [Test]
        private static void ALensShiftMovesTheFaceToItsOwnSide()
        {
            // A 36 by 24 sensor at 18 mm: the face is 0.6 wide, and these shifts move it by 0.3 and 0.2.
            foreach ((float x, float y, bool isBlocked) in new[] { (0f, 0f, false), (0.5f, 0f, true), (-0.5f, 0f, false), (0f, 0.5f, true), (0f, -0.5f, false) })
            {
                Engine.Restart();
                var stage = new Stage();
                Stage.Box(x: (-2, -0.5f), z: (2, 3));
                Stage.Box(y: (1.8f, 3), z: (2, 3));
                (stage.Camera.usePhysicalProperties, stage.Camera.focalLength, stage.Camera.lensShift) = (true, 18, new Vector2(x, y));
                Stage.Run();
                Expect.Near(isBlocked ? 2.28 : 4, stage.Boom.z, $"the distance with a shift of {x}, {y}");
            }
        }

        [Test]
        private static void ASmallerNearIsAppliedAndPutBack()
        {
            Stage stage = HuggingAWall(out Collider wall);
            Stage.Run(30);
            Expect.That(stage.Placement.Notes.HasFlag(Notes.SmallerNear) && stage.Camera.nearClipPlane < 0.3f, "a smaller near");
            Expect.That(stage.Placement.Verdict == Verdict.Clear && stage.FaceReach(new Vector3(1, 0, 0)) < 0.25f, "a clear face");
            stage.Nearface.enabled = false;
            Expect.Equal(0.3f, stage.Camera.nearClipPlane, "the near distance when disabled");

            stage.Nearface.enabled = true;
            Stage.Run(30);
            Object.Destroy(wall);
            Stage.Run(300);
            Expect.Equal(0.3f, stage.Camera.nearClipPlane, "the near distance in the open");
        }

        [Test]
        private static void ANearDistanceSetMeanwhileIsKept()
        {
            Stage stage = HuggingAWall(out _);
            Stage.Run();
            stage.Camera.nearClipPlane = 0.5f;
            Stage.Run();
            stage.Nearface.enabled = false;
            Expect.Equal(0.5f, stage.Camera.nearClipPlane, "the near distance");
        }

        [Test]
        private static void ACustomProjectionStepsAsideInstead()
        {
            Stage stage = HuggingAWall(out _);
            stage.Camera.projectionMatrix = Matrix4x4.Perspective(60, 16f / 9, 0.3f, 1000);
            for (int frame = 0; frame < 3; frame++)
            {
                Stage.Run();
                Expect.Equal(0.3f, stage.Camera.nearClipPlane, "the near distance");
                Expect.That(stage.Placement.Verdict == Verdict.Clear && stage.FaceReach(new Vector3(1, 0, 0)) < 0.25f, "a clear face");
            }
        }

        public static Stage HuggingAWall(out Collider wall)
        {
            wall = Stage.Box(x: (0.25f, 1.25f));
            var stage = new Stage();
            stage.Orbit.Yaw = 5;
            return stage;
        }
    }
}
