using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>What a result promises.</summary>
    public enum Verdict
    {
        /// <summary>No promise: the notes say why. The eye is the least bad place known.</summary>
        NoClearPlace = 0,

        /// <summary>The near face touches nothing, and got there without passing through anything.</summary>
        Clear = 1,

        /// <summary>A ray method found this place, and may have missed something.</summary>
        Approximate = 2,
    }

    /// <summary>What was met and what was adapted. nearface.h describes each, as NF_NOTE_.</summary>
    [Flags]
    public enum Notes
    {
        None = 0,
        Blocked = 1,
        ShoulderBlocked = 2,
        TightStart = 4,
        SmallerNear = 8,
        SteppedAside = 16,
        BelowMinimum = 32,
        HeldAtMinimum = 64,
        Occluded = 128,
        QueryFailed = 256,
        OutOfQueries = 512,
    }

    /// <summary>Where the camera goes. Its orientation is never changed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Result
    {
        internal uint Size;
        public Verdict Verdict;
        public Vec3 Eye;

        /// <summary>The near distance to draw with. The promise holds only if it is used.</summary>
        public double NearDistance;

        /// <summary>The eye's distance along the boom.</summary>
        public double Distance;

        /// <summary>The shoulder offset that was used.</summary>
        public Vec3 Shoulder;

        /// <summary>How much to fade the character: 0 at the minimum distance, 1 with the face at the target.</summary>
        public double Fade;

        /// <summary>What limits the boom, or else the shoulder, or 0.</summary>
        public ulong Blocker;

        /// <summary>What is passing between the camera and the target, or 0.</summary>
        public ulong Occluder;

        public Notes Notes;
        public uint Queries;
    }
}
