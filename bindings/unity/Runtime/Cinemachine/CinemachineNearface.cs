using System.Collections.Generic;
using Unity.Cinemachine;
using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Keeps a CinemachineCamera out of walls, in place of the Deoccluder and the Decollider. It follows the
    /// tracking target, or else the look-at target. On a manager camera it serves each child.
    /// </summary>
    [AddComponentMenu("Cinemachine/Procedural/Extensions/Cinemachine Nearface")]
    [DisallowMultipleComponent]
    [ExecuteAlways]
    public sealed class CinemachineNearface : CinemachineExtension
    {
        [Tooltip(Tooltips.TargetOffset)]
        public Vector3 TargetOffset;

        [Tooltip(Tooltips.ShoulderOffset)]
        public Vector3 ShoulderOffset;

        [Tooltip(Tooltips.Obstacles)]
        public ObstacleFilter Obstacles = new ObstacleFilter();

        [Tooltip(Tooltips.Settings)]
        public NearfaceSettings Settings = new NearfaceSettings();

        // Not Cinemachine's extra state, which is dropped with no chance to free what it holds.
        private readonly Dictionary<CinemachineVirtualCameraBase, CameraDriver> drivers =
            new Dictionary<CinemachineVirtualCameraBase, CameraDriver>();

        /// <summary>The latest placement of this camera or, on a manager, of its live child.</summary>
        public Placement Placement { get; private set; }

        public override void OnTargetObjectWarped(CinemachineVirtualCameraBase vcam, Transform target, Vector3 positionDelta)
        {
            // The child of a manager is told twice: by Cinemachine, and by its manager.
            if (target == TargetOf(vcam) && drivers.TryGetValue(vcam, out CameraDriver driver) && !driver.ShiftSincePlaced.Equals(positionDelta))
            {
                driver.ShiftOrigin(positionDelta);
            }
        }

        protected override void PostPipelineStageCallback(
            CinemachineVirtualCameraBase vcam, CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            // Only the last stage has the pose that is drawn, with its aim and its noise.
            // A manager's own state is a copy of its child's, which is placed already.
            if (stage != CinemachineCore.Stage.Finalize || vcam is CinemachineCameraManagerBase)
            {
                return;
            }
            CameraDriver driver = DriverOf(vcam);
            Transform target = TargetOf(vcam);
            if (target == null || deltaTime < 0 || !vcam.PreviousStateIsValid)
            {
                driver.Reset();
            }
            Placement placement = default;
            if (target != null)
            {
                var view = new WantedView
                {
                    Target = target,
                    TargetOffset = TargetOffset,
                    ShoulderOffset = ShoulderOffset,
                    Position = state.GetFinalPosition(),
                    Rotation = state.GetFinalOrientation(),
                    Projection = ProjectionOf(vcam, state.Lens),
                    Near = state.Lens.NearClipPlane,
                };
                placement = driver.Place(view, Obstacles, Settings, deltaTime < 0 ? 0 : deltaTime);
                state.PositionCorrection += placement.Position - view.Position;
                state.Lens.NearClipPlane = placement.NearClipPlane;
            }
            if (vcam == ComponentOwner || CinemachineCore.IsLive(vcam))
            {
                Placement = placement;
            }
        }

        private static Transform TargetOf(CinemachineVirtualCameraBase vcam) => vcam.Follow != null ? vcam.Follow : vcam.LookAt;

        private static Matrix4x4 ProjectionOf(CinemachineVirtualCameraBase vcam, LensSettings lens)
        {
            if (lens.Orthographic)
            {
                float top = lens.OrthographicSize, right = top * lens.Aspect;
                return Matrix4x4.Ortho(-right, right, -top, top, lens.NearClipPlane, lens.FarClipPlane);
            }
            if (!lens.IsPhysicalCamera)
            {
                return Matrix4x4.Perspective(lens.FieldOfView, lens.Aspect, lens.NearClipPlane, lens.FarClipPlane);
            }
            // A physical lens knows only its sensor's aspect. Gate fit needs the screen's.
            CinemachineBrain brain = CinemachineCore.FindPotentialTargetBrain(vcam);
            float aspect = brain != null && brain.OutputCamera != null ? brain.OutputCamera.aspect : lens.Aspect;
            LensSettings.PhysicalSettings body = lens.PhysicalProperties;
            Camera.CalculateProjectionMatrixFromPhysicalProperties(
                out Matrix4x4 projection, Camera.FieldOfViewToFocalLength(lens.FieldOfView, body.SensorSize.y), body.SensorSize,
                body.LensShift, lens.NearClipPlane, lens.FarClipPlane, new Camera.GateFitParameters(body.GateFit, aspect));
            return projection;
        }

        private CameraDriver DriverOf(CinemachineVirtualCameraBase vcam)
        {
            if (!drivers.TryGetValue(vcam, out CameraDriver driver))
            {
                ForgetDestroyedCameras();
                driver = drivers[vcam] = new CameraDriver(vcam);
            }
            return driver;
        }

        private void ForgetDestroyedCameras()
        {
            foreach (CinemachineVirtualCameraBase vcam in new List<CinemachineVirtualCameraBase>(drivers.Keys))
            {
                if (vcam == null && drivers.Remove(vcam, out CameraDriver driver))
                {
                    driver.Dispose();
                }
            }
        }

        private void OnDisable()
        {
            foreach (CameraDriver driver in drivers.Values)
            {
                driver.Dispose();
            }
            drivers.Clear();
            Placement = default;
        }

        private void OnDrawGizmosSelected()
        {
            foreach (CameraDriver driver in drivers.Values)
            {
                driver.DrawGizmos();
            }
        }
    }
}
