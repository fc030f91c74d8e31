using System.Collections.Generic;

namespace UnityEngine
{
    public class Input
    {
        internal static Dictionary<string, float> Axes { get; } = new Dictionary<string, float>();

        public static float GetAxis(string axisName) => Axes.GetValueOrDefault(axisName);
    }
}
