using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>Where the camera was put on the latest frame, and why.</summary>
    public struct Placement
    {
        /// <summary>Where the camera is drawn from, in world space.</summary>
        public Vector3 Position { get; internal set; }

        /// <summary>The near distance that it is drawn with.</summary>
        public float NearClipPlane { get; internal set; }

        /// <summary>Its distance along the boom.</summary>
        public float Distance { get; internal set; }

        /// <summary>What is promised about this place.</summary>
        public Verdict Verdict { get; internal set; }

        /// <summary>What was met and what was adapted.</summary>
        public Notes Notes { get; internal set; }

        /// <summary>How much to fade the character: 0 is fully visible, and 1 fully faded.</summary>
        public float Fade { get; internal set; }

        /// <summary>What limits the boom, or else the shoulder offset, or null.</summary>
        public Collider Blocker { get; internal set; }

        /// <summary>What is passing between the camera and the target, or null.</summary>
        public Collider Occluder { get; internal set; }
    }
}
