using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>One camera's state, for the component and the Cinemachine extension alike.</summary>
    internal sealed class CameraDriver : IDisposable
    {
        private readonly ScenePhysics physics = new ScenePhysics();
        private readonly FadingCollider[] occluders = new FadingCollider[Result.MaxOccluders];
        private readonly NoClearPlaceWarning warning = new NoClearPlaceWarning();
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

        /// <summary>Call it before each frame is placed. A new target is a cut.</summary>
        public void Follow(Transform target)
        {
            if (target != followed)
            {
                Reset();
                followed = target;
            }
        }

        public Placement Place(in WantedView view, ObstacleFilter obstacles, NearfaceSettings settings, float deltaTime)
        {
            if (solver == null)
            {
                return Unpromised(view);
            }
            Settings core = settings.ToCore();
            view.Restrain(ref core);
            physics.Begin(view, obstacles, last);

            // Mesh colliders have one side, and the only switch for the other is global.
            bool hitBackfaces = Physics.queriesHitBackfaces;
            Physics.queriesHitBackfaces = true;
            try
            {
                last = Describe(solver.Update(core, view.ToRequest(), physics, deltaTime), view);
                warning.Watch(last.Value, deltaTime, owner);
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
            Placement held = last ?? new Placement { Position = view.Position, NearClipPlane = view.Near, Target = view.Framing.Target };
            held.Rotation = (held.Notes & Notes.Turned) != 0 ? held.Rotation : view.Rotation;
            held.Verdict = Verdict.NoClearPlace;
            return held;
        }

        private Placement Describe(in Result result, in WantedView view) => new Placement
        {
            Position = result.Eye.ToUnity(),
            Rotation = (result.Notes & Notes.Turned) != 0 ? Quaternion.LookRotation(result.Forward.ToUnity(), result.Up.ToUnity()) : view.Rotation,
            NearClipPlane = (float)result.NearDistance,
            Distance = (float)result.Distance,
            Shoulder = result.Shoulder.ToUnity(),
            Verdict = result.Verdict,
            Notes = result.Notes,
            Fade = (float)result.Fade,
            IsSwapped = result.IsSwapped,
            Target = view.Framing.Target,
            Blocker = physics.Find(result.Blocker),
            Occluder = physics.Find(result.Occluder),
            OccluderBuffer = occluders,
            OccluderCount = ListOccluders(result),
        };

        // One that is destroyed while it fades back is left out.
        private int ListOccluders(in Result result)
        {
            int count = 0;
            for (int i = 0; i < result.OccluderCount; i++)
            {
                Occluder occluder = result.GetOccluder(i);
                Collider collider = physics.Find(occluder.Collider);
                if (collider != null)
                {
                    occluders[count++] = new FadingCollider { Collider = collider, Fade = (float)occluder.Fade };
                }
            }
            return count;
        }
    }
}
