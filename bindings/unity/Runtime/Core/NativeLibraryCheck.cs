using System;

namespace Nearface.Core
{
    /// <summary>Turns a missing or mismatched native library into one exception that says what to do.</summary>
    internal static class NativeLibraryCheck
    {
        /// <summary>The NF_VERSION that these scripts were written against.</summary>
        public const uint Version = 1_002_000;

        private const string Advice =
            "Install the package from its release tarball, which holds the desktop libraries, then restart the editor. " +
            "For a git checkout, iOS, Android or the web, build the library as docs/unity.md describes.";

        private static bool hasPassed;

        /// <exception cref="DllNotFoundException">There is no usable library.</exception>
        public static void Require()
        {
            if (hasPassed)
            {
                return;
            }
            uint found;
            try
            {
                found = Native.nf_version();
            }
            catch (Exception error) when (error is DllNotFoundException or EntryPointNotFoundException or BadImageFormatException)
            {
                throw new DllNotFoundException($"nearface: the native library is missing, or not built for this platform. {Advice}", error);
            }
            if (found / 1_000_000 != Version / 1_000_000 || found / 1000 < Version / 1000)
            {
                throw new DllNotFoundException(
                    $"nearface: the native library is version {Describe(found)}, but these scripts are for {Describe(Version)}. {Advice}");
            }
            hasPassed = true;
        }

        private static string Describe(uint version) => $"{version / 1_000_000}.{version / 1000 % 1000}.{version % 1000}";
    }
}
