using System.Collections.Generic;

namespace UnityEngine.SceneManagement
{
    /// <summary>Every scene has its own physics, as one loaded with LocalPhysicsMode.Physics3D does.</summary>
    public struct Scene
    {
        private static readonly List<Scene> Loaded = new List<Scene>();

        internal PhysicsScene PhysicsScene { get; private set; }

        internal static Scene Create()
        {
            var scene = new Scene { PhysicsScene = new PhysicsScene { Handle = PhysX.scene_create() } };
            Loaded.Add(scene);
            return scene;
        }

        internal static void ReleaseAll()
        {
            Loaded.ForEach(scene => PhysX.scene_release(scene.PhysicsScene.Handle));
            Loaded.Clear();
        }
    }
}
