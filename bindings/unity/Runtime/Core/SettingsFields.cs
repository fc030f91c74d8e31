// Generated from settings.toml by tools/refresh-generated: do not edit.

using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>How the scene is tested.</summary>
    public enum Method
    {
        /// <summary>The sweep if the host has box overlaps, else four rays.</summary>
        Auto = 0,

        /// <summary>Sweeps the near face. Exact.</summary>
        Sweep = 1,

        /// <summary>One ray from each corner of the near face. Misses what fits between them.</summary>
        FourRays = 2,

        /// <summary>One ray along the boom, with the eye at the hit. Leaks at the corners.</summary>
        OneRay = 3,
    }

    /// <summary>What happens when a wall is nearer than the minimum distance.</summary>
    public enum BelowMinimum
    {
        /// <summary>Stay clear, come closer, and report a fade value for the character.</summary>
        ComeCloser = 0,

        /// <summary>Hold the minimum distance, and report that the place is not clear.</summary>
        Hold = 1,
    }

    /// <summary>A ready-made kind of camera.</summary>
    public enum Preset
    {
        /// <summary>The defaults. The camera stays on its boom and never turns.</summary>
        Classic = 0,

        /// <summary>Slides along walls, rises over low things, and fades the body early.</summary>
        Adventure = 1,

        /// <summary>Swaps shoulders, comes back out promptly, and never turns.</summary>
        Shooter = 2,

        /// <summary>A long, calm boom that rises over the ground and does not slide.</summary>
        Vehicle = 3,
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Settings
    {
        internal readonly uint Size;

        /// <summary>How the scene is tested.</summary>
        public Method Method;

        private readonly double unitsPerMetre;

        /// <summary>What happens when a wall is nearer than the minimum distance.</summary>
        public BelowMinimum BelowMinimum;

        private uint keepEyeClear;

        /// <summary>Keeps the eye itself out of walls too, at the price of the near distance.</summary>
        public bool KeepEyeClear
        {
            readonly get => keepEyeClear != 0;
            set => keepEyeClear = Convert.ToUInt32(value);
        }

        private uint allowSmallerNear;

        /// <summary>Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw
        /// with the near distance that is returned.</summary>
        public bool AllowSmallerNear
        {
            readonly get => allowSmallerNear != 0;
            set => allowSmallerNear = Convert.ToUInt32(value);
        }

        private uint allowStepAside;

        /// <summary>Lets the camera move sideways, by up to half of the near face, where no near distance
        /// fits.</summary>
        public bool AllowStepAside
        {
            readonly get => allowStepAside != 0;
            set => allowStepAside = Convert.ToUInt32(value);
        }

        /// <summary>The most queries in a solve. A camera update may make twice as many.</summary>
        public uint MaxQueries;

        private readonly uint reserved;

        /// <summary>Clearance kept on every side of the near face. Where the target is too near a wall for it, it
        /// shrinks to 20 times the precision.</summary>
        public double Skin;

        /// <summary>The distance along the boom below which the character is in the way.</summary>
        public double MinDistance;

        /// <summary>The smallest near distance that may be returned.</summary>
        public double MinNear;

        /// <summary>How far the four rays stand outside the near face's corners, on top of the skin.</summary>
        public double RayPadding;

        /// <summary>How closely a contact is located.</summary>
        public double Precision;

        /// <summary>How long the camera waits before it moves back out.</summary>
        public double HoldSeconds;

        /// <summary>How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very
        /// long way takes a little more, so that it starts gently. 0 is at once.</summary>
        public double ReleaseSeconds;

        /// <summary>How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.</summary>
        public double ShoulderSeconds;

        /// <summary>How far ahead walls are foreseen. 0 turns look-ahead off.</summary>
        public double LookAheadSeconds;

        /// <summary>How long something thin may pass in front of the target before the camera moves in. 0 turns that
        /// off.</summary>
        public double OcclusionGraceSeconds;

        /// <summary>The widest thing that counts as a pole rather than a wall.</summary>
        public double OccluderWidth;

        /// <summary>The top speed of every move along the boom that safety does not force.</summary>
        public double GlideSpeed;

        /// <summary>How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding
        /// off.</summary>
        public double MaxSlideDegrees;

        /// <summary>How far the camera may rise round the target, over a low wall or the character's head, to stay
        /// farther out. 0 turns rising off.</summary>
        public double MaxRiseDegrees;

        /// <summary>How long a slide or a rise takes to cover nine tenths of its way.</summary>
        public double TurnSeconds;

        private uint swapShoulders;

        /// <summary>Lets the camera change to the other shoulder when its own side is cramped and the other is
        /// open.</summary>
        public bool SwapShoulders
        {
            readonly get => swapShoulders != 0;
            set => swapShoulders = Convert.ToUInt32(value);
        }

        private readonly uint reserved_2;

        /// <summary>How long its own side must be open before the camera returns to it.</summary>
        public double SwapBackSeconds;

        /// <summary>The character's height, so that its fade follows its whole body. With 0, the fade follows only the
        /// distance along the boom.</summary>
        public double BodyHeight;

        /// <summary>The radius of the character's body.</summary>
        public double BodyRadius;

        /// <summary>How far the target is above the character's feet.</summary>
        public double TargetHeight;

        /// <summary>How far from the body the character's fade begins.</summary>
        public double BodyFadeDistance;

        /// <summary>How long the fade of an occluder or of the body takes. 0 is at once.</summary>
        public double FadeSeconds;
    }
}
