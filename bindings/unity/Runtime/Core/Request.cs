using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>Which shoulder the camera must use.</summary>
    public enum SideLock
    {
        /// <summary>The camera chooses, if SwapShoulders is on.</summary>
        None = 0,

        /// <summary>Stay on the present side, as while aiming.</summary>
        InUse = 1,

        /// <summary>Use the side that the shoulder offset gives.</summary>
        Own = 2,

        /// <summary>Use the opposite side.</summary>
        Other = 3,
    }

    /// <summary>Where the game wants its camera on one frame. All vectors are in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Request
    {
        internal uint Size;
        private uint leftHanded;

        /// <summary>The point followed, such as the character's head.</summary>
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

        /// <summary>An offset for shake, recoil or a rig's own lag. It is added to Eye, swept, and never eased.</summary>
        public Vec3 Shake;

        /// <summary>The velocity of the lift or train that the target rides. It is optional help for look-ahead.</summary>
        public Vec3 CarrierVelocity;

        /// <summary>The vertical for slide, rise and the body. Zero means Up, so set it if Up tilts with the camera.</summary>
        public Vec3 WorldUp;

        public SideLock SideLock;
        private readonly uint reserved;

        /// <summary>Whether right is up cross forward, as in Unity. Only off-axis lenses care.</summary>
        public bool IsLeftHanded
        {
            readonly get => leftHanded != 0;
            set => leftHanded = Convert.ToUInt32(value);
        }
    }
}
