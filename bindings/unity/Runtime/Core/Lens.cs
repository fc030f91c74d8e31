namespace Nearface.Core
{
    public partial struct Lens
    {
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
