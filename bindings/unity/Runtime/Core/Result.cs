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
        StartMoved = 1024,
        Turned = 2048,
    }

    /// <summary>A see-through collider that hides the character or cuts the near face, or did a moment ago.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Occluder
    {
        /// <summary>Your name for it.</summary>
        public ulong Collider;

        /// <summary>How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.</summary>
        public double Fade;
    }

    /// <summary>Where the camera goes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Result
    {
        /// <summary>The most see-through colliders that a result lists.</summary>
        public const int MaxOccluders = 8;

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

        /// <summary>The solid thing that is passing between the camera and the target, or 0.</summary>
        public ulong Occluder;

        public Notes Notes;
        public uint Queries;

        /// <summary>The way to look, as a unit vector. It is the request's unless the note Turned is set.</summary>
        public Vec3 Forward;

        /// <summary>The top of the screen, as a unit vector square to Forward.</summary>
        public Vec3 Up;

        private readonly uint swapped;
        private readonly uint occluderCount;
        private readonly OccluderArray occluders;

        /// <summary>Whether the other shoulder is in use.</summary>
        public readonly bool IsSwapped => swapped != 0;

        /// <summary>How many see-through colliders there are to fade.</summary>
        public readonly int OccluderCount => (int)occluderCount;

        public readonly unsafe Occluder GetOccluder(int index)
        {
            if (index < 0 || index >= OccluderCount)
            {
                throw new ArgumentOutOfRangeException(nameof(index));
            }
            fixed (OccluderArray* array = &occluders)
            {
                return ((Occluder*)array)[index];
            }
        }

        // C# 9 has no inline arrays of structs.
        [StructLayout(LayoutKind.Sequential)]
        internal readonly struct OccluderArray
        {
            private readonly Occluder at0, at1, at2, at3, at4, at5, at6, at7;
        }
    }
}
