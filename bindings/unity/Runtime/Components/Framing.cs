using UnityEngine;

namespace Nearface
{
    /// <summary>What a camera's position is made of, and what it has to respect, in world space.</summary>
    internal struct Framing
    {
        /// <summary>What is followed. Its own colliders are ignored, and so are the second target's.</summary>
        public Transform Target;
        public Transform SecondTarget;

        /// <summary>The point that is kept in sight.</summary>
        public Vector3 Pivot;

        /// <summary>From the pivot to the middle of the character's collider.</summary>
        public Vector3 BodyOffset;
        public Vector3 Shoulder;
        public Vector3 Shake;

        /// <summary>Multiplies the settings' own character scale.</summary>
        public float Scale;
        public Vector3? Focus;
        public float FocusRadius;
        public Transform Surface;

        /// <summary>The difference in all that can be blended.</summary>
        public readonly Framing Minus(in Framing other) => new Framing
        {
            Pivot = Pivot - other.Pivot,
            BodyOffset = BodyOffset - other.BodyOffset,
            Shoulder = Shoulder - other.Shoulder,
            Shake = Shake - other.Shake,
            Scale = Scale - other.Scale,
        };

        public void Add(in Framing difference, float share)
        {
            Pivot += difference.Pivot * share;
            BodyOffset += difference.BodyOffset * share;
            Shoulder += difference.Shoulder * share;
            Shake += difference.Shake * share;
            Scale += difference.Scale * share;
        }
    }
}
