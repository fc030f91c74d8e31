using UnityEngine;

namespace Cinemachine
{
    public struct LensSettings
    {
        public float FieldOfView, OrthographicSize, NearClipPlane, FarClipPlane, Dutch;
        public OverrideModes ModeOverride;
        public Vector2 LensShift;
        public Camera.GateFitMode GateFit;

        private OverrideModes inherited;

        public enum OverrideModes { None, Orthographic, Perspective, Physical }

        public bool Orthographic => Mode == OverrideModes.Orthographic;
        public bool IsPhysicalCamera => Mode == OverrideModes.Physical;
        public Vector2 SensorSize { get; set; }
        public float Aspect => SensorSize.x / SensorSize.y;

        private OverrideModes Mode => ModeOverride == OverrideModes.None ? inherited : ModeOverride;

        /// <summary>A lens that is not physical loses its sensor and its shift.</summary>
        internal void Inherit(Camera camera)
        {
            inherited = camera.orthographic ? OverrideModes.Orthographic : camera.usePhysicalProperties ? OverrideModes.Physical : OverrideModes.Perspective;
            if (!IsPhysicalCamera)
            {
                (SensorSize, LensShift) = (new Vector2(camera.aspect, 1), default);
            }
            else if (ModeOverride == OverrideModes.None)
            {
                (SensorSize, GateFit) = (camera.sensorSize, camera.gateFit);
            }
        }
    }

    public struct CameraState
    {
        public LensSettings Lens;
        public Vector3 ReferenceUp, ReferenceLookAt, RawPosition, PositionCorrection;
        public Quaternion RawOrientation, OrientationCorrection;
        public float ShotQuality;

        public bool HasLookAt => !float.IsNaN(ReferenceLookAt.x);
        public Vector3 FinalPosition => RawPosition + PositionCorrection;
        public Quaternion FinalOrientation => RawOrientation * OrientationCorrection * Quaternion.AngleAxis(Lens.Dutch, Vector3.forward);

        public static CameraState Lerp(CameraState stateA, CameraState stateB, float t)
        {
            Vector3 Between(Vector3 a, Vector3 b) => Vector3.Lerp(a, b, t);
            CameraState mixed = t < 0.5f ? stateA : stateB;
            mixed.Lens.NearClipPlane = Mathf.Lerp(stateA.Lens.NearClipPlane, stateB.Lens.NearClipPlane, t);
            (mixed.RawPosition, mixed.PositionCorrection) =
                (Between(stateA.RawPosition, stateB.RawPosition), Between(stateA.PositionCorrection, stateB.PositionCorrection));
            mixed.ReferenceLookAt = Between(stateA.ReferenceLookAt, stateB.ReferenceLookAt);
            (mixed.RawOrientation, mixed.OrientationCorrection) = (Quaternion.Slerp(stateA.RawOrientation, stateB.RawOrientation, t),
                Quaternion.Slerp(stateA.OrientationCorrection, stateB.OrientationCorrection, t));
            return mixed;
        }
    }
}
