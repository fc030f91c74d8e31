using UnityEngine;

namespace Nearface
{
    /// <summary>The camera eases in real time, because the player can go on orbiting while the game is paused or slowed.</summary>
    internal static class RealTime
    {
        /// <summary>Unity's unscaled step knows neither of a recorder's fixed rate nor of the cap on a long frame.</summary>
        public static float DeltaTime => Time.captureDeltaTime > 0 ? Time.captureDeltaTime : Mathf.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime);

        /// <summary>The real length of a step of game time, which may be a physics step or several frames.</summary>
        public static float Of(float gameSeconds) =>
            Time.timeScale == 1 ? gameSeconds
            : Time.inFixedTimeStep && Time.timeScale > 0 ? gameSeconds / Time.timeScale
            : Time.deltaTime > 0 ? gameSeconds * DeltaTime / Time.deltaTime
            : DeltaTime;
    }
}
