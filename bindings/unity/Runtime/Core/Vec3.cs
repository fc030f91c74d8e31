namespace Nearface.Core
{
    public partial struct Vec3
    {
        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);
    }
}
