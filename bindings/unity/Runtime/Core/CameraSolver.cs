using System;

namespace Nearface.Core
{
    /// <summary>
    /// Places one camera over time, with easing and look-ahead. Use it from one thread at a time.
    /// Bad input throws <see cref="NearfaceException"/>, and changes nothing.
    /// </summary>
    /// <exception cref="DllNotFoundException">The native library is missing, or of the wrong version.</exception>
    public sealed class CameraSolver : IDisposable
    {
        private readonly CameraHandle handle = new CameraHandle();

        /// <summary>A buffer of this many lines holds all that an update draws.</summary>
        public static int MaxDebugLines => Limits.MaxDebugLines;

        /// <summary>Places a camera with no memory of earlier frames, so the result jumps when obstacles do.</summary>
        public static Result Solve(in Settings settings, in Request request, IPhysics physics)
        {
            NativeLibraryCheck.Require();
            return PhysicsCall.Run(null, settings, request, physics, 0);
        }

        /// <summary>Call it once for each frame drawn. Never feed the result back into the request.</summary>
        public Result Update(in Settings settings, in Request request, IPhysics physics, double deltaTime) =>
            PhysicsCall.Run(handle, settings, request, physics, deltaTime);

        /// <summary>Forgets the past, for a teleport or a cut. The next update goes straight to its place.</summary>
        public void Reset() => NearfaceException.ThrowIfFailed(Native.nf_camera_reset(handle));

        /// <summary>Tells the camera that an offset has been added to every position in the world.</summary>
        public unsafe void ShiftOrigin(Vec3 offset) =>
            NearfaceException.ThrowIfFailed(Native.nf_camera_shift_origin(handle, &offset));

        /// <summary>Draws the last update into a buffer, and returns how many lines it wrote.</summary>
        public unsafe int GetDebugLines(Span<DebugLine> lines)
        {
            fixed (DebugLine* first = lines)
            {
                NearfaceException.ThrowIfFailed(Native.nf_camera_debug_lines(handle, first, (UIntPtr)lines.Length, out UIntPtr count));
                return (int)count;
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
