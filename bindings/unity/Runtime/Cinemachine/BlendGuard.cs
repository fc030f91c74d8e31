using System;
using Nearface.Core;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Keeps a blend of placed cameras out of walls: the way between two clear poses need not be clear. It is a
    /// camera of its own, whose wanted pose is the blend. It rests while one camera is drawn just as it was placed.
    /// </summary>
    internal sealed class BlendGuard : IDisposable
    {
        // Rounding, in metres and in radians.
        private const float Sameness = 0.0001f;

        private static readonly ObstacleFilter NoObstacles = new ObstacleFilter { Layers = 0, SyncTransforms = false };

        private readonly Component owner;
        private CameraDriver driver;
        private ServedCamera lastLeader;
        private WantedView lastView;
        private (Framing Difference, float Weight) snapshot;
        private (float SnapshotWeight, Vector3 TargetPosition) last;
        private bool isAtWork;

        public BlendGuard(Component owner) => this.owner = owner;

        /// <summary>Whether the latest mix was all served cameras. Any other is left alone.</summary>
        public bool IsGuarding => lastLeader != null;

        /// <summary>Whether the latest mix followed on from the one before it, with no cut.</summary>
        public bool HasContinued { get; private set; }

        /// <summary>What the latest mix that was guarded is made of.</summary>
        public Framing Framing => lastView.Framing;

        /// <summary>Where to draw the mix, given the state that Cinemachine made of it.</summary>
        public Placement Check(CameraMix mix, in CameraState state, CinemachineBrain brain, float deltaTime)
        {
            WantedView view = state.ToView(brain);
            HasContinued = Continues(mix);
            isAtWork &= HasContinued;
            ServedCamera leader = mix.Leader;
            lastLeader = mix.HasStranger || (mix.HasSnapshot && !HasContinued) ? null : leader;
            if (leader == null)
            {
                return default;
            }
            var drawn = new Placement { Position = view.Position, Rotation = view.Rotation, NearClipPlane = view.Near };
            if (IsGuarding)
            {
                CinemachineNearface extension = leader.Extension;
                driver ??= new CameraDriver(owner);
                (view.Scene, view.Framing) = (leader.Scene, FramingOf(mix));
                (deltaTime, view.CarrierVelocity) = extension.Motion(brain, deltaTime);
                bool isProved = mix.Count == 1 && !mix.HasSnapshot && IsDrawnAsPlaced(view, leader.Placement) && !HasBeenOvertaken(view, leader);
                view.Restraints = Restraints.KeepAim | Restraints.KeepShoulder | (isProved ? Restraints.NoLookAhead : Restraints.None);
                if (isProved && !isAtWork)
                {
                    lastView = view;
                    return leader.Placement;
                }
                drawn = Place(view, extension, deltaTime);

                // After a blend it goes on until it has eased back out.
                isAtWork = !isProved || (drawn.Position - view.Position).magnitude > 2 * extension.Settings.Precision * extension.Settings.CharacterScale * view.Framing.Scale
                    || drawn.NearClipPlane < view.Near - Sameness;
                lastView = view;
            }
            for (int i = 0; i < mix.Count; i++)
            {
                mix[i].Extension.Placement = Merge(mix[i].Placement, drawn);
            }
            return leader.Extension.Placement = Merge(leader.Placement, drawn);
        }

        public void Dispose() => driver?.Dispose();

        private static bool IsDrawnAsPlaced(in WantedView view, in Placement placement)
        {
            Quaternion turn = view.Rotation * Quaternion.Inverse(placement.Rotation);
            return (view.Position - placement.Position).magnitude <= Sameness && new Vector3(turn.x, turn.y, turn.z).magnitude <= Sameness
                && view.Near == placement.NearClipPlane;
        }

        private static Placement Merge(Placement own, in Placement drawn)
        {
            (own.Position, own.Rotation, own.NearClipPlane, own.Verdict) = (drawn.Position, drawn.Rotation, drawn.NearClipPlane, drawn.Verdict);
            if (drawn.Target != null)
            {
                (own.Distance, own.Shoulder, own.Notes, own.Fade) = (drawn.Distance, drawn.Shoulder, own.Notes | drawn.Notes, Mathf.Max(own.Fade, drawn.Fade));
                (own.Blocker, own.AimStart) = (drawn.Blocker != null ? drawn.Blocker : own.Blocker, drawn.AimStart);
            }
            return own;
        }

        // A camera that follows a Rigidbody is placed on physics steps only, and a door may move on every frame.
        private bool HasBeenOvertaken(in WantedView view, ServedCamera leader) =>
            owner is CinemachineBrain && leader.Placement.Verdict == Verdict.Clear && driver.IsCut(view, leader.Extension.Obstacles);

        // A snapshot stands for what was drawn when it was taken, so the framing goes on from there with no jump.
        private Framing FramingOf(CameraMix mix)
        {
            Framing framing = mix.Framing;
            if (mix.SnapshotWeight > last.SnapshotWeight)
            {
                Framing before = lastView.Framing;
                before.Pivot += before.Target != null ? before.Target.position - last.TargetPosition : Vector3.zero;
                snapshot = (before.Minus(framing), mix.SnapshotWeight);
            }
            if (mix.HasSnapshot)
            {
                framing.Add(snapshot.Difference, mix.SnapshotWeight / snapshot.Weight);
            }
            last = (mix.SnapshotWeight, framing.Target.position);
            return framing;
        }

        private bool Continues(CameraMix mix)
        {
            for (int i = 0; i < mix.Count; i++)
            {
                if (mix[i] == lastLeader)
                {
                    return !lastLeader.WasCut;
                }
            }
            return mix.HasSnapshot && IsGuarding;
        }

        private Placement Place(in WantedView view, CinemachineNearface extension, float deltaTime)
        {
            if (!isAtWork)
            {
                driver.Reset();
                if (HasContinued)
                {
                    // It takes over from the last pose drawn, which may be waiting behind a pole where a fresh start would not.
                    driver.Place(lastView, NoObstacles, extension.Settings, 0);
                }
            }
            return driver.Place(view, extension.Obstacles, extension.Settings, deltaTime);
        }
    }
}
