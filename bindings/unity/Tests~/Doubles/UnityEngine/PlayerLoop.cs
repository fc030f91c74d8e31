using System;

namespace UnityEngine.PlayerLoop
{
    public struct EarlyUpdate { }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;

        public delegate void UpdateFunction();
    }

    /// <summary>Of the phases, only the one that comes before the fixed steps and the input events.</summary>
    public class PlayerLoop
    {
        private static PlayerLoopSystem current = GetDefaultPlayerLoop();

        public static PlayerLoopSystem GetDefaultPlayerLoop() => new PlayerLoopSystem
        {
            subSystemList = new[]
            {
                new PlayerLoopSystem { type = typeof(UnityEngine.PlayerLoop.EarlyUpdate), subSystemList = Array.Empty<PlayerLoopSystem>() },
            },
        };

        /// <summary>A copy: a change to it counts only once it is set.</summary>
        public static PlayerLoopSystem GetCurrentPlayerLoop() =>
            new PlayerLoopSystem { subSystemList = (PlayerLoopSystem[])current.subSystemList.Clone() };

        public static void SetPlayerLoop(PlayerLoopSystem loop) => current = loop;

        internal static void Run(Type phase)
        {
            foreach (PlayerLoopSystem system in current.subSystemList)
            {
                for (int i = 0; system.type == phase && i < system.subSystemList.Length; i++)
                {
                    system.subSystemList[i].updateDelegate();
                }
            }
        }
    }
}
