using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>The near face: its edges as signed offsets from the view axis, and its distance from the eye.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Lens
    {
        public double Left;
        public double Right;
        public double Bottom;
        public double Top;
        public double NearDistance;
        private uint orthographic;
        private readonly uint reserved;

        /// <summary>Whether the face keeps its size when the near distance changes.</summary>
        public bool IsOrthographic
        {
            readonly get => orthographic != 0;
            set => orthographic = Convert.ToUInt32(value);
        }

        /// <summary>A lens from the full vertical angle, and width over height.</summary>
        public static Lens VerticalFov(double radians, double aspect, double nearDistance)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_lens_vertical_fov(out Lens lens, radians, aspect, nearDistance));
            return lens;
        }

        /// <summary>A lens from the full horizontal angle, and width over height.</summary>
        public static Lens HorizontalFov(double radians, double aspect, double nearDistance)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_lens_horizontal_fov(out Lens lens, radians, aspect, nearDistance));
            return lens;
        }

        /// <summary>A lens from the full height of an orthographic view, and width over height.</summary>
        public static Lens Orthographic(double height, double aspect, double nearDistance)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_lens_orthographic(out Lens lens, height, aspect, nearDistance));
            return lens;
        }
    }
}
