using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>The double has the quirks that Unity documents, so the other tests meet them.</summary>
    internal static class DoubleTests
    {
        private static readonly Vector3 Small = new Vector3(0.1f, 0.1f, 0.1f);

        private static PhysicsScene Scene => Engine.ActiveScene.GetPhysicsScene();

        public static MeshCollider Quad(float z, bool facesOrigin)
        {
            MeshCollider quad = new GameObject("Quad").AddComponent<MeshCollider>();
            quad.sharedMesh = new Mesh
            {
                vertices = new[] { new Vector3(-9, -8, z), new Vector3(9, -8, z), new Vector3(9, 9, z), new Vector3(-9, 9, z) },
                triangles = facesOrigin ? new[] { 0, 2, 1, 0, 3, 2 } : new[] { 0, 1, 2, 0, 2, 3 },
            };
            return quad;
        }

        [Test]
        private static void ACastReportsItsStartAtZeroAndARayDoesNot()
        {
            Stage.Box(z: (-1, 1));
            var hits = new RaycastHit[2];
            Expect.That(Cast(hits) == 1 && hits[0].distance == 0, "a hit at 0");
            Expect.Equal(0, Ray(hits), "the ray's hits");
        }

        [Test]
        private static void AFullBufferMayLackTheNearestHit()
        {
            Collider far = Stage.Box(z: (3, 4)), near = Stage.Box(z: (1, 2));
            var hits = new RaycastHit[1];
            Expect.That(Cast(hits) == 1 && hits[0].collider == far, "only the far hit");
            Physics.NewestHitsFirst = true;
            Expect.That(Cast(hits) == 1 && hits[0].collider == near, "only the near hit");
        }

        [Test]
        private static void BackFacesFollowTheGlobalSwitch()
        {
            Collider front = Quad(2, facesOrigin: true);
            Quad(1, facesOrigin: false);
            var hits = new RaycastHit[2];
            Expect.That(Cast(hits) == 1 && Ray(hits) == 1 && hits[0].collider == front, "only the front face");
            Physics.queriesHitBackfaces = true;
            Expect.That(Cast(hits) == 2 && Ray(hits) == 2, "both faces");
        }

        [Test]
        private static void TriggersFollowTheGlobalSwitch()
        {
            Stage.Box(z: (1, 2)).isTrigger = true;
            Expect.Equal(1, Cast(new RaycastHit[1]), "the hits");
            Physics.queriesHitTriggers = false;
            Expect.Equal(0, Cast(new RaycastHit[1]), "the hits");
        }

        [Test]
        private static void TheJudgeSeesAThinTurnedRodOnTheFaceAndNotBesideIt()
        {
            Camera camera = new GameObject("Camera").AddComponent<Camera>();
            Collider rod = Stage.Box(x: (0.011f, 0.012f), z: (0.299f, 0.301f));
            rod.transform.rotation = Quaternion.Euler(0, 0, 30);
            Expect.That(Stage.IsCut(camera, rod), "a cut");
            rod.transform.position += new Vector3(0, 0, 0.005f);
            Expect.That(!Stage.IsCut(camera, rod), "no cut");
        }

        private static int Cast(RaycastHit[] hits) =>
            Scene.BoxCast(Vector3.zero, Small, Vector3.forward, hits, Quaternion.identity, 9, ~0, QueryTriggerInteraction.UseGlobal);

        private static int Ray(RaycastHit[] hits) =>
            Scene.Raycast(Vector3.zero, Vector3.forward, hits, 9, ~0, QueryTriggerInteraction.UseGlobal);
    }
}
