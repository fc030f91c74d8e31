using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>The camera as its owner's rig left it on one frame.</summary>
    internal struct WantedView
    {
        public Transform Target;
        public Vector3 TargetOffset;
        public Vector3 ShoulderOffset;
        public Vector3 Position;
        public Quaternion Rotation;
        public Matrix4x4 Projection;
        public float Near;
        public bool IsNearFixed;

        public readonly Request ToRequest()
        {
            Vector3 shoulder = Rotation * ShoulderOffset;
            return new Request
            {
                Target = (Target.position + Target.rotation * TargetOffset).ToCore(),
                Eye = (Position + shoulder).ToCore(),
                Forward = (Rotation * Vector3.forward).ToCore(),
                Up = (Rotation * Vector3.up).ToCore(),
                Shoulder = shoulder.ToCore(),
                Lens = Projection.ToLens(Near),
                IsLeftHanded = true,
            };
        }
    }

    /// <summary>One camera's state, for the component and the Cinemachine extension alike.</summary>
    internal sealed class CameraDriver : IDisposable
    {
        private readonly ScenePhysics physics = new ScenePhysics();
        private readonly Component owner;
        private readonly CameraSolver solver;
        private Transform followed;
        private Placement? last;
        private int reportedStatus;

        public CameraDriver(Component owner)
        {
            this.owner = owner;
            try
            {
                solver = new CameraSolver();
            }
            catch (DllNotFoundException error)
            {
                Debug.LogError(error.Message, owner);
            }
        }

        /// <summary>The latest origin shift, or zero if the camera has been placed since.</summary>
        public Vector3 ShiftSincePlaced { get; private set; }

        public Placement Place(in WantedView view, ObstacleFilter obstacles, NearfaceSettings settings, float deltaTime)
        {
            ShiftSincePlaced = Vector3.zero;
            if (solver == null)
            {
                return Unpromised(view);
            }
            if (view.Target != followed)
            {
                Reset();
                followed = view.Target;
            }
            physics.Begin(owner.gameObject.scene.GetPhysicsScene(), obstacles, view.Target, last.GetValueOrDefault());
            Settings core = settings.ToCore();
            core.AllowSmallerNear &= !view.IsNearFixed;

            // Mesh colliders have one side, and the only switch for the other is global.
            bool hitBackfaces = Physics.queriesHitBackfaces;
            Physics.queriesHitBackfaces = true;
            try
            {
                last = Describe(solver.Update(core, view.ToRequest(), physics, deltaTime));
                reportedStatus = 0;
                return last.Value;
            }
            catch (NearfaceException error)
            {
                if (error.Status != reportedStatus)
                {
                    Debug.LogError(error.Message, owner);
                }
                reportedStatus = error.Status;
                return Unpromised(view);
            }
            finally
            {
                Physics.queriesHitBackfaces = hitBackfaces;
            }
        }

        public void Reset()
        {
            solver?.Reset();
            last = null;
        }

        public void ShiftOrigin(Vector3 offset)
        {
            solver?.ShiftOrigin(offset.ToCore());
            ShiftSincePlaced = offset;
            if (last is Placement shifted)
            {
                shifted.Position += offset;
                last = shifted;
            }
        }

        public void DrawGizmos()
        {
            if (solver != null)
            {
                SolverGizmos.Draw(solver);
            }
        }

        public void Dispose() => solver?.Dispose();

        // A frame that cannot be solved keeps the last place: the wanted one may be behind a wall.
        private Placement Unpromised(in WantedView view)
        {
            Placement held = last ?? new Placement { Position = view.Position, NearClipPlane = view.Near };
            held.Verdict = Verdict.NoClearPlace;
            return held;
        }

        private Placement Describe(in Result result) => new Placement
        {
            Position = result.Eye.ToUnity(),
            NearClipPlane = (float)result.NearDistance,
            Distance = (float)result.Distance,
            Verdict = result.Verdict,
            Notes = result.Notes,
            Fade = (float)result.Fade,
            Blocker = physics.Find(result.Blocker),
            Occluder = physics.Find(result.Occluder),
        };
    }
}
