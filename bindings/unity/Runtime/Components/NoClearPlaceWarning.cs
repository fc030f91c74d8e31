using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>Logs why a camera stays without a clear place. A moment without one is ordinary, and a lasting one is a fault of set-up.</summary>
    internal sealed class NoClearPlaceWarning
    {
        private const float PatienceSeconds = 1;

        private float seconds;
        private string reportedCause;

        public void Watch(in Placement placement, float deltaTime, Object context)
        {
            seconds = placement.Verdict == Verdict.NoClearPlace ? seconds + deltaTime : 0;
            if (seconds >= PatienceSeconds && CauseOf(placement.Notes) is var cause && cause != reportedCause)
            {
                reportedCause = cause;
                string blocker = placement.Blocker != null ? $" The collider in the way is \"{placement.Blocker.name}\"." : "";
                Debug.LogWarning($"nearface: \"{context.name}\" has no clear place, so it may show the inside of a wall. {cause}{blocker}", context);
            }
        }

        private static string CauseOf(Notes notes) =>
            (notes & Notes.QueryFailed) != 0 ? "A query met too many colliders. Ignore them by layer."
            : (notes & Notes.HeldAtMinimum) != 0 ? "A wall is nearer than Min Distance, and Below Minimum is Hold."
            : (notes & Notes.TightStart) == 0 && (notes & Notes.OutOfQueries) != 0 ? "It ran out of queries. Raise Max Queries."
            : "The target is inside a collider, or the near plane does not fit there. Check Target Offset, and ignore the character's own colliders.";
    }
}
