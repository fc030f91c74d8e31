using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>Where the game wants its camera on one frame. All vectors are in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Request
    {
        internal uint Size;
        private uint leftHanded;

        /// <summary>The point followed, such as the character's head. It should be in open space.</summary>
        public Vec3 Target;

        /// <summary>Where the eye would be with nothing in the way, shoulder offset included.</summary>
        public Vec3 Eye;

        /// <summary>The way the camera looks. It need not point at the target.</summary>
        public Vec3 Forward;

        /// <summary>Roughly the top of the screen, not parallel to Forward.</summary>
        public Vec3 Up;

        public Lens Lens;

        /// <summary>From the target to where the boom is hinged. It is swept too.</summary>
        public Vec3 Shoulder;

        /// <summary>Whether right is up cross forward, as in Unity. Only off-axis lenses care.</summary>
        public bool IsLeftHanded
        {
            readonly get => leftHanded != 0;
            set => leftHanded = Convert.ToUInt32(value);
        }
    }
}
