using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>A position or direction in the host's own axes and units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X;
        public double Y;
        public double Z;

        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);
    }

    /// <summary>A unit quaternion. W is the real part.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Quat
    {
        public double X;
        public double Y;
        public double Z;
        public double W;
    }

    /// <summary>A line segment to test. Its direction is a unit vector, and its length is above 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RayCast
    {
        public Vec3 Origin;
        public Vec3 Direction;
        public double Length;
    }

    /// <summary>A box. Its orientation is given twice, as axes and as a rotation: use either.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct OrientedBox
    {
        public Vec3 Center;
        public Vec3 HalfExtents;
        public Vec3 AxisX;
        public Vec3 AxisY;
        public Vec3 AxisZ;
        public Quat Rotation;
    }

    /// <summary>A box that moves without turning. Its direction is a unit vector, and its length is above 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct BoxCast
    {
        public OrientedBox Shape;
        public Vec3 Direction;
        public double Length;
    }
}
