using System;

namespace Nearface.Core
{
    public partial struct Result
    {
        /// <summary>The most see-through colliders that a result lists.</summary>
        public const int MaxOccluders = Limits.MaxOccluders;

        /// <summary>How many see-through colliders there are to fade.</summary>
        public readonly int OccluderCount => (int)occluderCount;

        public readonly unsafe Occluder GetOccluder(int index)
        {
            if (index < 0 || index >= OccluderCount)
            {
                throw new ArgumentOutOfRangeException(nameof(index));
            }
            fixed (OccludersArray* array = &occluders)
            {
                return ((Occluder*)array)[index];
            }
        }
    }
}
