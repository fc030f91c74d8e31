using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>The player loop, and what a test does in place of the editor.</summary>
    internal static class Engine
    {
        public const BindingFlags InstanceMembers = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        private static float sinceFixedStep;

        public static List<GameObject> Objects { get; } = new List<GameObject>();
        public static List<MonoBehaviour> Scripts { get; } = new List<MonoBehaviour>();
        public static List<string> Errors { get; } = new List<string>();

        /// <summary>Where new objects go.</summary>
        public static Scene ActiveScene { get; set; } = Scene.Create();

        public static void Restart()
        {
            while (Objects.Count > 0)
            {
                Object.Destroy(Objects[0]);
            }
            Scene.ReleaseAll();
            ActiveScene = Scene.Create();
            Errors.Clear();
            Gizmos.Lines.Clear();
            Physics.Reset();
            (Time.timeScale, Time.fixedDeltaTime, sinceFixedStep) = (1, 0.02f, 0);
        }

        /// <summary>Runs a frame up to the moment when it would be drawn.</summary>
        public static void Frame(float seconds)
        {
            Time.unscaledDeltaTime = seconds;
            for (sinceFixedStep += Time.deltaTime; sinceFixedStep >= Time.fixedDeltaTime; sinceFixedStep -= Time.fixedDeltaTime)
            {
                Run(script => script.FixedUpdateMessage);
                Physics.SyncTransforms();
            }
            Run(script => script.UpdateMessage);
            Run(script => script.LateUpdateMessage);
        }

        /// <summary>
        /// Recompiles in play mode: scripts are disabled, lose all that Unity cannot serialise, and are enabled
        /// again with no Awake.
        /// </summary>
        public static void ReloadDomain()
        {
            List<MonoBehaviour> running = Scripts.FindAll(script => script.enabled);
            running.ForEach(script => script.Send("OnDisable"));
            foreach (MonoBehaviour script in Scripts)
            {
                Serializer.Copy(Serializer.Rebuild(script, withPrivateFields: true), script, typeof(MonoBehaviour));
            }
            running.ForEach(script => script.Send("OnEnable"));
        }

        private static void Run(Func<MonoBehaviour, Action> message)
        {
            for (int i = 0; i < Scripts.Count; i++)
            {
                if (Scripts[i].enabled)
                {
                    message(Scripts[i])?.Invoke();
                }
            }
        }
    }

    public class Time
    {
        public static float timeScale { get; set; } = 1;
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float unscaledDeltaTime { get; internal set; }
        public static float deltaTime => unscaledDeltaTime * timeScale;
    }

    public class Debug
    {
        public static void LogError(object message, Object context) => Engine.Errors.Add(message.ToString());
    }
}
