using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>Owns an nf_camera. It is freed once, and never during a call that uses it.</summary>
    internal sealed class CameraHandle : SafeHandle
    {
        public CameraHandle() : base(IntPtr.Zero, ownsHandle: true)
        {
            NativeLibraryCheck.Require();
            NearfaceException.ThrowIfFailed(Native.nf_camera_create(out IntPtr camera));
            SetHandle(camera);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.nf_camera_destroy(handle) == 0;
    }
}
