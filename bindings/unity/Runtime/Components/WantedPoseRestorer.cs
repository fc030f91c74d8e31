using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace Nearface
{
    /// <summary>
    /// Takes the correction back at the start of a frame, before fixed steps, input callbacks and mouse events.
    /// It is a hidden component of its own, because a script has one execution order, and the NearfaceCamera's is last.
    /// </summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(-NearfaceCamera.ExecutionOrder)]
    internal sealed class WantedPoseRestorer : MonoBehaviour
    {
        private static readonly List<WantedPoseRestorer> Enabled = new List<WantedPoseRestorer>();

        private static void JoinPlayerLoop()
        {
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            int phase = Array.FindIndex(loop.subSystemList, system => system.type == typeof(EarlyUpdate));
            if (phase >= 0)
            {
                var systems = new List<PlayerLoopSystem>(loop.subSystemList[phase].subSystemList);
                systems.RemoveAll(system => system.type == typeof(WantedPoseRestorer));
                systems.Insert(0, new PlayerLoopSystem { type = typeof(WantedPoseRestorer), updateDelegate = RestoreAll });
                loop.subSystemList[phase].subSystemList = systems.ToArray();
                PlayerLoop.SetPlayerLoop(loop);
            }
        }

        private static void RestoreAll()
        {
            foreach (WantedPoseRestorer restorer in Enabled)
            {
                restorer.Restore();
            }
        }

        private void OnEnable()
        {
            Enabled.Add(this);
            JoinPlayerLoop();
        }

        private void OnDisable() => Enabled.Remove(this);

        // These two matter only where another package has replaced the player loop.
        private void FixedUpdate() => Restore();

        private void Update() => Restore();

        private void Restore()
        {
            if (TryGetComponent(out NearfaceCamera nearface) && !nearface.StayPlacedInUpdate)
            {
                nearface.Restore();
            }
        }
    }
}
