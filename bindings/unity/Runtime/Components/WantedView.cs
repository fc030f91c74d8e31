using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>What a host forbids, whatever the settings say.</summary>
    [Flags]
    internal enum Restraints
    {
        None = 0,
        KeepNear = 1,
        KeepAim = 2,

        /// <summary>The shoulder offset is neither swapped nor eased.</summary>
        KeepShoulder = 4,
        NoLookAhead = 8,
    }

    /// <summary>The camera as its owner's rig left it on one frame.</summary>
    internal struct WantedView
    {
        // The ends of the core's range. A character that pops in grows from a scale of 0.
        private const double LeastScale = 0.001;
        private const double GreatestScale = 1000;

        public PhysicsScene Scene;
        public Framing Framing;

        /// <summary>Where it would be drawn with nothing in the way, shoulder offset and shake included.</summary>
        public Vector3 Position;
        public Quaternion Rotation;
        public Matrix4x4 Projection;
        public float Near;
        public Vector3 WorldUp;
        public Vector3 CarrierVelocity;
        public SideLock SideLock;
        public Restraints Restraints;

        public readonly Request ToRequest() => new Request
        {
            Target = Framing.Pivot.ToCore(),
            Eye = (Position - Framing.Shake).ToCore(),
            Forward = (Rotation * Vector3.forward).ToCore(),
            Up = (Rotation * Vector3.up).ToCore(),
            Shoulder = Framing.Shoulder.ToCore(),
            Shake = Framing.Shake.ToCore(),
            CarrierVelocity = CarrierVelocity.ToCore(),
            WorldUp = WorldUp.ToCore(),
            SideLock = SideLock,
            Lens = Projection.ToLens(Near),
            IsLeftHanded = true,
            BodyOffset = Framing.BodyOffset.ToCore(),
            Focus = Framing.Focus.GetValueOrDefault().ToCore(),
            FocusRadius = Framing.Focus != null ? Framing.FocusRadius : 0,
            SurfacePoint = Framing.Surface != null ? Framing.Surface.position.ToCore() : default,
            SurfaceNormal = Framing.Surface != null ? Framing.Surface.up.ToCore() : default,
        };

        public readonly void Adjust(ref Settings settings)
        {
            if (settings.CharacterScale is >= LeastScale and <= GreatestScale)
            {
                settings.CharacterScale = Math.Clamp(settings.CharacterScale * Framing.Scale, LeastScale, GreatestScale);
            }
            if ((Restraints & Restraints.KeepNear) != 0)
            {
                settings.AllowSmallerNear = false;
            }
            if ((Restraints & Restraints.KeepAim) != 0)
            {
                (settings.MaxSlideDegrees, settings.MaxRiseDegrees, settings.MaxDipDegrees) = (0, 0, 0);
            }
            if ((Restraints & Restraints.KeepShoulder) != 0)
            {
                (settings.SwapShoulders, settings.ShoulderSeconds) = (false, 0);
            }
            if ((Restraints & Restraints.NoLookAhead) != 0)
            {
                settings.LookAheadSeconds = 0;
            }
        }
    }
}
