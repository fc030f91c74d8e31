using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>The functions of nearface.h. A test compiles these declarations against it.</summary>
    internal static unsafe class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        // The editor refuses a plugin that has the name of an assembly, and one of ours is Nearface.
        private const string Library = "nearface_native";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint nf_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr nf_status_message(int status);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_lens_vertical_fov(out Lens lens, double radians, double aspect, double nearDistance);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_lens_horizontal_fov(out Lens lens, double radians, double aspect, double nearDistance);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_lens_orthographic(out Lens lens, double height, double aspect, double nearDistance);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_settings_init(out Settings settings, UIntPtr size, double unitsPerMetre);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_settings_preset(ref Settings settings, Preset preset);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr nf_settings_problem(Settings* settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_solve(Settings* settings, Request* request, NativePhysics* physics, Result* result);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_create(out IntPtr camera);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_update(
            CameraHandle camera, Settings* settings, Request* request, NativePhysics* physics, double dt, Result* result);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_reset(CameraHandle camera);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_shift_origin(CameraHandle camera, Vec3* offset);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_debug_lines(CameraHandle camera, DebugLine* lines, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int nf_camera_destroy(IntPtr camera);
    }
}
