using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    internal static class SolverGizmos
    {
        private static readonly DebugLine[] Lines = new DebugLine[CameraSolver.MaxDebugLines];

        public static void Draw(CameraSolver solver)
        {
            int count = solver.GetDebugLines(Lines);
            for (int i = 0; i < count; i++)
            {
                Gizmos.color = ColorOf(Lines[i].Kind);
                Gizmos.DrawLine(Lines[i].From.ToUnity(), Lines[i].To.ToUnity());
            }
        }

        private static Color ColorOf(LineKind kind) => kind switch
        {
            LineKind.Boom => new Color(1, 1, 1, 1),
            LineKind.Face => new Color(0, 1, 0, 1),
            LineKind.Limit => new Color(1, 0.9f, 0, 1),
            LineKind.Choice => new Color(0, 1, 1, 1),
            LineKind.QueryHit => new Color(1, 0.3f, 0.2f, 0.5f),
            LineKind.QueryFailed => new Color(1, 0, 1, 1),
            _ => new Color(0.5f, 0.7f, 1, 0.25f),
        };
    }
}
