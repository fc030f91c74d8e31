using System;

namespace UnityEngine
{
    public sealed class Camera : Behaviour
    {
        private Matrix4x4? customProjection;

        public enum GateFitMode
        {
            None = 0,
            Vertical = 1,
            Horizontal = 2,
            Fill = 3,
            Overscan = 4,
        }

        public float nearClipPlane { get; set; } = 0.3f;
        public float farClipPlane { get; set; } = 1000;
        public float fieldOfView { get; set; } = 60;
        public float aspect { get; set; } = 16f / 9;
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; } = 5;
        public bool usePhysicalProperties { get; set; }
        public float focalLength { get; set; } = 50;
        public Vector2 sensorSize { get; set; } = new Vector2(36, 24);
        public Vector2 lensShift { get; set; }
        public GateFitMode gateFit { get; set; } = GateFitMode.Horizontal;

        /// <summary>Once set, it no longer follows the other properties.</summary>
        public Matrix4x4 projectionMatrix
        {
            get => customProjection ?? ProjectionFromProperties();
            set => customProjection = value;
        }

        public static float FieldOfViewToFocalLength(float fieldOfView, float sensorSize) =>
            sensorSize / 2 / MathF.Tan(fieldOfView * Mathf.Deg2Rad / 2);

        public static void CalculateProjectionMatrixFromPhysicalProperties(
            out Matrix4x4 output, float focalLength, Vector2 sensorSize, Vector2 lensShift, float nearClip, float farClip,
            GateFitParameters gateFitParameters)
        {
            bool screenIsWider = gateFitParameters.aspect > sensorSize.x / sensorSize.y;
            Vector2 keepWidth = new Vector2(sensorSize.x, sensorSize.x / gateFitParameters.aspect);
            Vector2 keepHeight = new Vector2(sensorSize.y * gateFitParameters.aspect, sensorSize.y);
            Vector2 gate = gateFitParameters.mode switch
            {
                GateFitMode.Horizontal => keepWidth,
                GateFitMode.Vertical => keepHeight,
                GateFitMode.Fill => screenIsWider ? keepWidth : keepHeight,
                GateFitMode.Overscan => screenIsWider ? keepHeight : keepWidth,
                _ => sensorSize,
            };
            float scale = nearClip / focalLength;
            float x = lensShift.x * sensorSize.x * scale, y = lensShift.y * sensorSize.y * scale;
            float halfWidth = gate.x * scale / 2, halfHeight = gate.y * scale / 2;
            output = Matrix4x4.Frustum(x - halfWidth, x + halfWidth, y - halfHeight, y + halfHeight, nearClip, farClip);
        }

        private Matrix4x4 ProjectionFromProperties()
        {
            if (orthographic)
            {
                float top = orthographicSize;
                return Matrix4x4.Ortho(-top * aspect, top * aspect, -top, top, nearClipPlane, farClipPlane);
            }
            if (!usePhysicalProperties)
            {
                return Matrix4x4.Perspective(fieldOfView, aspect, nearClipPlane, farClipPlane);
            }
            CalculateProjectionMatrixFromPhysicalProperties(
                out Matrix4x4 physical, focalLength, sensorSize, lensShift, nearClipPlane, farClipPlane,
                new GateFitParameters(gateFit, aspect));
            return physical;
        }

        public struct GateFitParameters
        {
            public GateFitParameters(GateFitMode mode, float aspect) => (this.mode, this.aspect) = (mode, aspect);

            public GateFitMode mode { get; }
            public float aspect { get; }
        }
    }
}
