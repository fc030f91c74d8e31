using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>The native library refused a call, and changed nothing.</summary>
    public sealed class NearfaceException : Exception
    {
        private NearfaceException(int status, string cause = null)
            : base("nearface: " + (cause ?? Marshal.PtrToStringAnsi(Native.nf_status_message(status)))) => Status = status;

        /// <summary>One of the NF_ERROR_ codes in nearface.h.</summary>
        public int Status { get; }

        internal static void ThrowIfFailed(int status)
        {
            if (status != 0)
            {
                throw new NearfaceException(status);
            }
        }

        /// <summary>For a call that takes settings: if they are bad, the message names the field.</summary>
        internal static void ThrowIfFailed(int status, in Settings settings)
        {
            if (status != 0)
            {
                throw new NearfaceException(status, settings.FindProblem());
            }
        }
    }
}
