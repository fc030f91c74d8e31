using System.Collections.Generic;

namespace UnityEngine
{
    public class Input
    {
        internal static Dictionary<string, float> Axes { get; } = new Dictionary<string, float>();

        internal static bool[] Buttons { get; } = new bool[3];

        public static bool GetMouseButton(int button) => Buttons[button];

        public static float GetAxis(string axisName) => Axes.GetValueOrDefault(axisName);
    }
}
