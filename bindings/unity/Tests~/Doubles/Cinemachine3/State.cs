using UnityEngine;

namespace Unity.Cinemachine
{
    public struct LensSettings
    {
        public float FieldOfView;
        public float OrthographicSize;
        public float NearClipPlane;
        public float FarClipPlane;
        public float Dutch;
        public OverrideModes ModeOverride;
        public PhysicalSettings PhysicalProperties;

        private (bool IsOrthographic, bool IsPhysical, float Aspect) output;

        public enum OverrideModes
        {
            None,
            Orthographic,
            Perspective,
            Physical,
        }

        /// <summary>This and IsPhysicalCamera believe the override, even where the Brain ignores it.</summary>
        public bool Orthographic => ModeOverride == OverrideModes.None ? output.IsOrthographic : ModeOverride == OverrideModes.Orthographic;

        public bool IsPhysicalCamera => ModeOverride == OverrideModes.None ? output.IsPhysical : ModeOverride == OverrideModes.Physical;

        /// <summary>For a physical camera this is the sensor's shape, not the screen's.</summary>
        public float Aspect => IsPhysicalCamera ? PhysicalProperties.SensorSize.x / PhysicalProperties.SensorSize.y : output.Aspect;

        internal static LensSettings Initial =>
            new LensSettings { FieldOfView = 40, OrthographicSize = 10, NearClipPlane = 0.1f, FarClipPlane = 5000, output = (false, false, 1) };

        internal void Inherit(Camera camera) => output = (camera.orthographic, camera.usePhysicalProperties, camera.aspect);

        public struct PhysicalSettings
        {
            public Camera.GateFitMode GateFit;
            public Vector2 SensorSize;
            public Vector2 LensShift;
        }
    }

    public struct CameraState
    {
        public LensSettings Lens;
        public Vector3 ReferenceUp;
        public Vector3 ReferenceLookAt;
        public Vector3 RawPosition;
        public Quaternion RawOrientation;
        public Vector3 PositionCorrection;
        public Quaternion OrientationCorrection;
        public float ShotQuality;

        public static CameraState Default => new CameraState
        {
            Lens = LensSettings.Initial,
            ReferenceUp = Vector3.up,
            ReferenceLookAt = Vector3.one * float.NaN,
            RawOrientation = Quaternion.identity,
            OrientationCorrection = Quaternion.identity,
            ShotQuality = 1,
        };

        /// <summary>Corrections are blended too, so the way between two clear cameras is a straight line through anything.</summary>
        public static CameraState Lerp(in CameraState stateA, in CameraState stateB, float t)
        {
            CameraState between = t < 0.5f ? stateA : stateB;
            between.Lens.NearClipPlane = Mathf.Lerp(stateA.Lens.NearClipPlane, stateB.Lens.NearClipPlane, t);
            between.Lens.FieldOfView = Mathf.Lerp(stateA.Lens.FieldOfView, stateB.Lens.FieldOfView, t);
            between.ReferenceLookAt = Vector3.Lerp(stateA.ReferenceLookAt, stateB.ReferenceLookAt, t);
            between.RawPosition = Vector3.Lerp(stateA.RawPosition, stateB.RawPosition, t);
            between.PositionCorrection = Vector3.Lerp(stateA.PositionCorrection, stateB.PositionCorrection, t);
            between.RawOrientation = Quaternion.Slerp(stateA.RawOrientation, stateB.RawOrientation, t);
            between.OrientationCorrection = Quaternion.Slerp(stateA.OrientationCorrection, stateB.OrientationCorrection, t);
            return between;
        }
    }

    public static class CameraStateExtensions
    {
        public static bool HasLookAt(this CameraState s) => !float.IsNaN(s.ReferenceLookAt.x);

        public static Vector3 GetFinalPosition(this CameraState s) => s.RawPosition + s.PositionCorrection;

        public static Quaternion GetCorrectedOrientation(this CameraState s) => s.RawOrientation * s.OrientationCorrection;

        public static Quaternion GetFinalOrientation(this CameraState s) =>
            s.GetCorrectedOrientation() * Quaternion.AngleAxis(s.Lens.Dutch, Vector3.forward);
    }
}
