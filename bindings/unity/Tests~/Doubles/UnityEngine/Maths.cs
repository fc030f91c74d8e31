using System;

namespace UnityEngine
{
    public struct Mathf
    {
        public const float Deg2Rad = MathF.PI / 180;
        public const float Rad2Deg = 180 / MathF.PI;

        public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Exp(float power) => MathF.Exp(power);
        public static float Atan2(float y, float x) => MathF.Atan2(y, x);
        public static float DeltaAngle(float current, float target) => MathF.IEEERemainder(target - current, 360);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp(t, 0, 1);
    }

    public struct Vector2
    {
        public float x;
        public float y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x;
        public float y;
        public float z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => MathF.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => this * (1 / magnitude);

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;

        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp(t, 0, 1);

        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);

        public static Vector3 Min(Vector3 lhs, Vector3 rhs) =>
            new Vector3(Math.Min(lhs.x, rhs.x), Math.Min(lhs.y, rhs.y), Math.Min(lhs.z, rhs.z));

        public static Vector3 Max(Vector3 lhs, Vector3 rhs) =>
            new Vector3(Math.Max(lhs.x, rhs.x), Math.Max(lhs.y, rhs.y), Math.Max(lhs.z, rhs.z));

        public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) =>
            vector - planeNormal * (Dot(vector, planeNormal) / Dot(planeNormal, planeNormal));

        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
            new Vector3(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);

        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
    }

    public struct Quaternion
    {
        public float x;
        public float y;
        public float z;
        public float w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        public static Quaternion Inverse(Quaternion rotation) =>
            new Quaternion(-rotation.x, -rotation.y, -rotation.z, rotation.w);

        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            double half = angle * Math.PI / 360;
            Vector3 part = axis.normalized * (float)Math.Sin(half);
            return new Quaternion(part.x, part.y, part.z, (float)Math.Cos(half));
        }

        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, new Vector3(1, 0, 0)) * AngleAxis(z, Vector3.forward);

        public static Quaternion LookRotation(Vector3 forward)
        {
            double level = Math.Sqrt((double)forward.x * forward.x + (double)forward.z * forward.z);
            double pitch = Math.Atan2(-forward.y, level);
            double yaw = Math.Atan2(forward.x, forward.z);
            return Euler((float)(pitch * 180 / Math.PI), (float)(yaw * 180 / Math.PI), 0);
        }

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            Quaternion level = LookRotation(forward);
            Vector3 top = Inverse(level) * upwards;
            return level * AngleAxis((float)(Math.Atan2(-top.x, top.y) * 180 / Math.PI), Vector3.forward);
        }

        public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
        {
            Quaternion turn = Inverse(a) * b;
            Vector3 axis = new Vector3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1 : 1);
            return axis.magnitude == 0 ? a : a * AngleAxis((float)(t * Math.Atan2(axis.magnitude, Math.Abs(turn.w)) * 360 / Math.PI), axis);
        }

        public bool Equals(Quaternion other) => x == other.x && y == other.y && z == other.z && w == other.w;

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            Vector3 a = new Vector3(lhs.x, lhs.y, lhs.z), b = new Vector3(rhs.x, rhs.y, rhs.z);
            Vector3 part = b * lhs.w + a * rhs.w + Vector3.Cross(a, b);
            return new Quaternion(part.x, part.y, part.z, lhs.w * rhs.w - a.x * b.x - a.y * b.y - a.z * b.z);
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            var axis = new Vector3(rotation.x, rotation.y, rotation.z);
            Vector3 turn = Vector3.Cross(axis, point) * 2;
            return point + turn * rotation.w + Vector3.Cross(axis, turn);
        }
    }

    public struct Ray
    {
        public Ray(Vector3 origin, Vector3 direction) => (this.origin, this.direction) = (origin, direction.normalized);

        public Vector3 origin { get; }
        public Vector3 direction { get; }

        public Vector3 GetPoint(float distance) => origin + direction * distance;
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

        public Vector3 center { get; }
        public Vector3 size { get; }
        public Vector3 extents => size * 0.5f;
    }

    /// <summary>Only the elements that a projection uses.</summary>
    public struct Matrix4x4
    {
        public float m00;
        public float m02;
        public float m03;
        public float m11;
        public float m12;
        public float m13;
        public float m22;
        public float m23;
        public float m32;
        public float m33;

        public static Matrix4x4 Frustum(float left, float right, float bottom, float top, float zNear, float zFar) =>
            new Matrix4x4
            {
                m00 = 2 * zNear / (right - left),
                m02 = (right + left) / (right - left),
                m11 = 2 * zNear / (top - bottom),
                m12 = (top + bottom) / (top - bottom),
                m22 = (zFar + zNear) / (zNear - zFar),
                m23 = 2 * zFar * zNear / (zNear - zFar),
                m32 = -1,
            };

        public static Matrix4x4 Ortho(float left, float right, float bottom, float top, float zNear, float zFar) =>
            new Matrix4x4
            {
                m00 = 2 / (right - left),
                m03 = (right + left) / (left - right),
                m11 = 2 / (top - bottom),
                m13 = (top + bottom) / (bottom - top),
                m22 = 2 / (zNear - zFar),
                m23 = (zFar + zNear) / (zNear - zFar),
                m33 = 1,
            };

        public static Matrix4x4 Perspective(float fov, float aspect, float zNear, float zFar)
        {
            float top = zNear * MathF.Tan(fov * Mathf.Deg2Rad / 2);
            return Frustum(-top * aspect, top * aspect, -top, top, zNear, zFar);
        }
    }
}
