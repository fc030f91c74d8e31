using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    internal static class Conversions
    {
        public static Vec3 ToCore(this Vector3 vector) => new Vec3(vector.x, vector.y, vector.z);

        public static Vector3 ToUnity(this Vec3 vector) => new Vector3((float)vector.X, (float)vector.Y, (float)vector.Z);

        public static Quaternion ToUnity(this Quat rotation) =>
            new Quaternion((float)rotation.X, (float)rotation.Y, (float)rotation.Z, (float)rotation.W);

        /// <summary>The matrix has all that shapes the face: field of view, aspect, gate fit and lens shift.</summary>
        public static Lens ToLens(this Matrix4x4 projection, float near)
        {
            bool isOrthographic = projection.m32 == 0;
            double scale = isOrthographic ? 1 : near;
            double x = scale * (isOrthographic ? -projection.m03 : projection.m02) / projection.m00;
            double y = scale * (isOrthographic ? -projection.m13 : projection.m12) / projection.m11;
            double halfWidth = scale / Math.Abs(projection.m00);
            double halfHeight = scale / Math.Abs(projection.m11);
            return new Lens
            {
                Left = x - halfWidth,
                Right = x + halfWidth,
                Bottom = y - halfHeight,
                Top = y + halfHeight,
                NearDistance = near,
                IsOrthographic = isOrthographic,
            };
        }
    }
}
