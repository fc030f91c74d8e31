using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    /// <summary>Between a CameraState and the view that the Brain would draw from it.</summary>
    internal static class StateViews
    {
        public static WantedView ToView(this in CameraState state, CinemachineBrain brain) => new WantedView
        {
            Position = state.GetFinalPosition(),
            Rotation = state.GetFinalOrientation(),
            Projection = ProjectionOf(state.Lens, brain),
            Near = state.Lens.NearClipPlane,
            WorldUp = state.ReferenceUp,
        };

        /// <summary>Only corrections are written, because Cinemachine feeds the raw pose back on the next frame.</summary>
        public static void MoveTo(this ref CameraState state, in Placement placement)
        {
            state.PositionCorrection = placement.Position - state.RawPosition;
            state.Lens.NearClipPlane = placement.NearClipPlane;
            if ((placement.Notes & Notes.Turned) != 0)
            {
                Quaternion undoDutch = Quaternion.AngleAxis(-state.Lens.Dutch, Vector3.forward);
                state.OrientationCorrection = Quaternion.Inverse(state.RawOrientation) * placement.Rotation * undoDutch;
            }
        }

        private static Matrix4x4 ProjectionOf(in LensSettings lens, CinemachineBrain brain)
        {
            bool hasOutput = brain != null && brain.OutputCamera != null;
            (bool isOrthographic, bool isPhysical) = hasOutput ? brain.ModeFor(lens) : (lens.Orthographic, lens.IsPhysicalCamera);

            // A physical lens knows only its sensor's aspect. Gate fit needs the screen's.
            float aspect = hasOutput ? brain.OutputCamera.aspect : lens.Aspect;
            if (isOrthographic)
            {
                float top = lens.OrthographicSize, right = top * aspect;
                return Matrix4x4.Ortho(-right, right, -top, top, lens.NearClipPlane, lens.FarClipPlane);
            }
            if (!isPhysical)
            {
                return Matrix4x4.Perspective(lens.FieldOfView, aspect, lens.NearClipPlane, lens.FarClipPlane);
            }
            (Vector2 sensor, Vector2 shift, Camera.GateFitMode fit) = lens.Sensor();
            Camera.CalculateProjectionMatrixFromPhysicalProperties(
                out Matrix4x4 projection, Camera.FieldOfViewToFocalLength(lens.FieldOfView, sensor.y), sensor,
                shift, lens.NearClipPlane, lens.FarClipPlane, new Camera.GateFitParameters(fit, aspect));
            return projection;
        }
    }
}
