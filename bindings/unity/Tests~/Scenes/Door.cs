using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>A user's script that moves a collider through its Transform, on every frame.</summary>
    internal sealed class Door : MonoBehaviour
    {
        public Vector3 Velocity { get; set; }

        private void Update() => transform.position += Velocity * Time.deltaTime;

        /// <summary>Brings a wall from behind the camera to within 1 m of the target, and counts the frames that it cuts.</summary>
        public static int CutsWhileClosingOn(Camera camera, float speed)
        {
            Collider wall = Stage.Box(z: (4.5f, 6));
            wall.gameObject.AddComponent<Door>().Velocity = new Vector3(0, 0, -speed);
            int cuts = 0;
            while (wall.transform.position.z > 1.75f)
            {
                Stage.Run(seconds: 1f / 144);
                cuts += Stage.IsCut(camera, wall) ? 1 : 0;
            }
            Destroy(wall.gameObject);
            return cuts;
        }
    }
}
