using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>How the scene is tested.</summary>
    public enum Method
    {
        /// <summary>The sweep if the physics has overlaps, else four rays.</summary>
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

    /// <summary>
    /// How the camera behaves. Start from <see cref="Defaults"/>. Any field may change between frames.
    /// nf_settings in nearface.h gives the meaning, range and default of each.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Settings
    {
        internal readonly uint Size;
        public Method Method;
        private readonly double unitsPerMetre;
        public BelowMinimum BelowMinimum;
        private uint keepEyeClear;
        private uint allowSmallerNear;
        private uint allowStepAside;
        public uint MaxQueries;
        private readonly uint reserved;
        public double Skin;
        public double MinDistance;
        public double MinNear;
        public double RayPadding;
        public double Precision;
        public double HoldSeconds;
        public double ReleaseSeconds;
        public double ShoulderSeconds;
        public double LookAheadSeconds;
        public double OcclusionGraceSeconds;
        public double OccluderWidth;
        public double GlideSpeed;

        public bool KeepEyeClear
        {
            readonly get => keepEyeClear != 0;
            set => keepEyeClear = Convert.ToUInt32(value);
        }

        public bool AllowSmallerNear
        {
            readonly get => allowSmallerNear != 0;
            set => allowSmallerNear = Convert.ToUInt32(value);
        }

        public bool AllowStepAside
        {
            readonly get => allowStepAside != 0;
            set => allowStepAside = Convert.ToUInt32(value);
        }

        /// <summary>The native library's defaults. Pass 100 for a world in centimetres.</summary>
        public static unsafe Settings Defaults(double unitsPerMetre = 1)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_settings_init(out Settings settings, (UIntPtr)sizeof(Settings), unitsPerMetre));
            return settings;
        }
    }
}
