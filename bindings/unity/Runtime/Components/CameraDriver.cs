using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>One camera's state, for the component and the Cinemachine extension alike.</summary>
    internal sealed class CameraDriver : IDisposable
    {
        // PhysX misses everything with a box that is quite flat.
        private const double HalfThickness = 0.00001;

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
            view.Adjust(ref core);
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

        /// <summary>Whether something touches the near face of a view now, as a door does that has moved since it was placed.</summary>
        public bool IsCut(in WantedView view, ObstacleFilter obstacles)
        {
            Lens lens = view.Projection.ToLens(view.Near);
            var middle = new Vector3((float)(lens.Left + lens.Right) / 2, (float)(lens.Bottom + lens.Top) / 2, view.Near);
            var face = new OrientedBox
            {
                Center = (view.Position + view.Rotation * middle).ToCore(),
                HalfExtents = new Vec3((lens.Right - lens.Left) / 2, (lens.Top - lens.Bottom) / 2, HalfThickness),
                Rotation = new Quat { X = view.Rotation.x, Y = view.Rotation.y, Z = view.Rotation.z, W = view.Rotation.w },
            };
            physics.Begin(view, obstacles, last);
            return physics.OverlapBox(face, out _) != Answer.Miss;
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
            AimStart = Vector3.Dot(result.AimOrigin.ToUnity() - result.Eye.ToUnity(), result.Forward.ToUnity()),
            Verdict = result.Verdict,
            Notes = result.Notes,
            Fade = (float)result.Fade,
            IsSwapped = result.IsSwapped,
            Target = view.Framing.Target,
            Blocker = physics.Find(result.Blocker),
            Occluder = physics.Find(result.Occluder),
            Passing = Describe(result.Passing),
            OccluderBuffer = occluders,
            OccluderCount = ListOccluders(result),
        };

        private FadingCollider Describe(in Occluder occluder) =>
            physics.Find(occluder.Collider) is Collider collider ? new FadingCollider { Collider = collider, Fade = (float)occluder.Fade } : default;

        // One that is destroyed while it fades back is left out.
        private int ListOccluders(in Result result)
        {
            int count = 0;
            for (int i = 0; i < result.OccluderCount; i++)
            {
                FadingCollider occluder = Describe(result.GetOccluder(i));
                if (occluder.Collider != null)
                {
                    occluders[count++] = occluder;
                }
            }
            return count;
        }
    }
}
