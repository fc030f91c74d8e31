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
        public static List<string> Warnings { get; } = new List<string>();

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
            Warnings.Clear();
            LowLevel.PlayerLoop.SetPlayerLoop(LowLevel.PlayerLoop.GetDefaultPlayerLoop());
            Gizmos.Lines.Clear();
            Physics.Reset();
            (Time.timeScale, Time.fixedDeltaTime, Time.captureDeltaTime, sinceFixedStep) = (1, 0.02f, 0, 0);
        }

        /// <summary>Calls what a player calls before it loads its first scene.</summary>
        public static void Initialize(Assembly assembly)
        {
            foreach (Type type in assembly.GetTypes())
            {
                foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
                {
                    if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))
                    {
                        ((Action)Delegate.CreateDelegate(typeof(Action), method))();
                    }
                }
            }
        }

        /// <summary>Runs a frame up to the moment when it would be drawn.</summary>
        public static void Frame(float seconds)
        {
            Time.unscaledDeltaTime = seconds;
            LowLevel.PlayerLoop.Run(typeof(PlayerLoop.EarlyUpdate));
            for (sinceFixedStep += Time.deltaTime; sinceFixedStep >= Time.fixedDeltaTime; sinceFixedStep -= Time.fixedDeltaTime)
            {
                Time.inFixedTimeStep = true;
                Run(script => script.FixedUpdateMessage);
                Physics.SyncTransforms();
                Time.inFixedTimeStep = false;
            }
            Run(script => script.MouseMessage);
            Run(script => script.UpdateMessage);
            Run(script => script.LateUpdateMessage);
        }

        /// <summary>
        /// Recompiles in play mode: scripts are disabled, lose all that Unity cannot serialise, and are enabled
        /// again with no Awake.
        /// </summary>
        public static void ReloadDomain() => Reload(Scripts.ToArray());

        public static void Reload(params MonoBehaviour[] scripts)
        {
            var running = new List<MonoBehaviour>(Array.FindAll(scripts, script => script.isActiveAndEnabled));
            running.ForEach(script => script.Send("OnDisable"));
            foreach (MonoBehaviour script in scripts)
            {
                Serializer.Copy(Serializer.Rebuild(script, withPrivateFields: true), script, typeof(MonoBehaviour));
            }
            running.ForEach(script => script.Send("OnEnable"));
        }

        private static void Run(Func<MonoBehaviour, Action> message)
        {
            for (int i = 0; i < Scripts.Count; i++)
            {
                if (Scripts[i].isActiveAndEnabled)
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
        public static float captureDeltaTime { get; set; }
        public static float maximumDeltaTime => 1f / 3;
        public static bool inFixedTimeStep { get; internal set; }

        public static float deltaTime =>
            inFixedTimeStep ? fixedDeltaTime : timeScale * (captureDeltaTime > 0 ? captureDeltaTime : Math.Min(unscaledDeltaTime, maximumDeltaTime));
    }

    public class Debug
    {
        public static void LogError(object message, Object context) => Engine.Errors.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Engine.Warnings.Add(message.ToString());
    }
}
