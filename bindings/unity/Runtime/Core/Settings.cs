using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    public unsafe partial struct Settings
    {
        /// <summary>The native library's defaults. Pass 100 for a world in centimetres.</summary>
        public static Settings Defaults(double unitsPerMetre = 1)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_settings_init(out Settings settings, (UIntPtr)sizeof(Settings), unitsPerMetre));
            return settings;
        }

        /// <summary>Sets every field that any preset governs, and leaves the others alone. Make your own changes after it.</summary>
        public void ApplyPreset(Preset preset)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_settings_preset(ref this, preset));
        }

        /// <summary>Names the first field that would be refused, and its range. It is null if the settings are good.</summary>
        public readonly string FindProblem()
        {
            NativeLibraryCheck.Require();
            Settings copy = this;
            return Marshal.PtrToStringAnsi(Native.nf_settings_problem(&copy));
        }
    }
}
