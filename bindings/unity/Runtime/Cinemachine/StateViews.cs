using Nearface.Core;
using Unity.Cinemachine;
using UnityEngine;
using Modes = Unity.Cinemachine.LensSettings.OverrideModes;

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
            Modes mode = hasOutput ? ModeOf(lens, brain) : ModeOf(lens.Orthographic, lens.IsPhysicalCamera);

            // A physical lens knows only its sensor's aspect. Gate fit needs the screen's.
            float aspect = hasOutput ? brain.OutputCamera.aspect : lens.Aspect;
            if (mode == Modes.Orthographic)
            {
                float top = lens.OrthographicSize, right = top * aspect;
                return Matrix4x4.Ortho(-right, right, -top, top, lens.NearClipPlane, lens.FarClipPlane);
            }
            if (mode == Modes.Perspective)
            {
                return Matrix4x4.Perspective(lens.FieldOfView, aspect, lens.NearClipPlane, lens.FarClipPlane);
            }
            LensSettings.PhysicalSettings body = lens.PhysicalProperties;
            Camera.CalculateProjectionMatrixFromPhysicalProperties(
                out Matrix4x4 projection, Camera.FieldOfViewToFocalLength(lens.FieldOfView, body.SensorSize.y), body.SensorSize,
                body.LensShift, lens.NearClipPlane, lens.FarClipPlane, new Camera.GateFitParameters(body.GateFit, aspect));
            return projection;
        }

        // A lens believes its own override, but only a Brain that allows overrides obeys it.
        private static Modes ModeOf(in LensSettings lens, CinemachineBrain brain)
        {
            Modes asked = lens.ModeOverride != Modes.None ? lens.ModeOverride : brain.LensModeOverride.DefaultMode;
            return brain.LensModeOverride.Enabled && asked != Modes.None
                ? asked
                : ModeOf(brain.OutputCamera.orthographic, brain.OutputCamera.usePhysicalProperties);
        }

        private static Modes ModeOf(bool isOrthographic, bool isPhysical) =>
            isOrthographic ? Modes.Orthographic : isPhysical ? Modes.Physical : Modes.Perspective;
    }
}
