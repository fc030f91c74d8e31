using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>The Nearface Camera or the Cinemachine extension, for a script that works with either.</summary>
    public interface IPlacementSource
    {
        /// <summary>The latest placement. It is empty while the component is disabled or has no target.</summary>
        Placement Placement { get; }
    }

    /// <summary>A collider that hides the character or cuts the near plane, or did a moment ago.</summary>
    public struct FadingCollider
    {
        public Collider Collider { get; internal set; }

        /// <summary>How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.</summary>
        public float Fade { get; internal set; }
    }

    /// <summary>Where the camera was put on the latest frame, and why.</summary>
    public struct Placement
    {
        /// <summary>Where the camera is drawn from, in world space.</summary>
        public Vector3 Position { get; internal set; }

        /// <summary>The rotation that it is drawn with. It is yours, unless the note Turned is set.</summary>
        public Quaternion Rotation { get; internal set; }

        /// <summary>The near distance that it is drawn with.</summary>
        public float NearClipPlane { get; internal set; }

        /// <summary>The ray under the crosshair. It starts level with the character, so it never hits what is behind it.</summary>
        public readonly Ray AimRay => new Ray(Position + Rotation * Vector3.forward * AimStart, Rotation * Vector3.forward);

        /// <summary>Its distance along the boom.</summary>
        public float Distance { get; internal set; }

        /// <summary>What is promised about this place.</summary>
        public Verdict Verdict { get; internal set; }

        /// <summary>What was met and what was adapted.</summary>
        public Notes Notes { get; internal set; }

        /// <summary>How much to fade the character: 0 is fully visible, and 1 fully faded.</summary>
        public float Fade { get; internal set; }

        /// <summary>Whether the other shoulder is in use.</summary>
        public bool IsSwapped { get; internal set; }

        /// <summary>What the camera follows.</summary>
        public Transform Target { get; internal set; }

        /// <summary>What limits the boom, or else the shoulder offset, or null.</summary>
        public Collider Blocker { get; internal set; }

        /// <summary>The solid thing that is passing between the camera and the target, or null.</summary>
        public Collider Occluder { get; internal set; }

        /// <summary>The last such solid thing, with an eased fade, for a game that fades it too. Its collider is null if there is none.</summary>
        public FadingCollider Passing { get; internal set; }

        /// <summary>The see-through colliders to fade, at most eight. The next frame reuses their memory.</summary>
        public readonly ArraySegment<FadingCollider> Occluders =>
            new ArraySegment<FadingCollider>(OccluderBuffer ?? Array.Empty<FadingCollider>(), 0, OccluderCount);

        internal FadingCollider[] OccluderBuffer { get; set; }
        internal int OccluderCount { get; set; }

        /// <summary>How far along the view the aiming ray starts.</summary>
        internal float AimStart { get; set; }

        /// <summary>The shoulder offset that was used, in world space.</summary>
        internal Vector3 Shoulder { get; set; }
    }
}
