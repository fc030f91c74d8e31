using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>What a debug line shows. nearface.h describes each, as NF_LINE_.</summary>
    public enum LineKind
    {
        Boom = 0,
        Face = 1,
        Limit = 2,
        QueryMiss = 3,
        QueryHit = 4,
        QueryFailed = 5,
        Choice = 6,
    }

    /// <summary>A debug line in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct DebugLine
    {
        public Vec3 From;
        public Vec3 To;
        public LineKind Kind;
        private readonly uint reserved;
    }
}
