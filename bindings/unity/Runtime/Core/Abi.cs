// Generated from settings.toml by tools/refresh-generated: do not edit.

using System;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>What a callback returns. An unknown value counts as NF_QUERY_FAILED.</summary>
    public enum Answer
    {
        /// <summary>Nothing is there.</summary>
        Miss = 0,

        /// <summary>Something is there, and the nf_hit describes it.</summary>
        Hit = 1,

        /// <summary>The scene could not be queried. This never lets the camera move out.</summary>
        QueryFailed = 2,
    }

    /// <summary>A position or direction in the host's own axes and units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Vec3
    {
        public double X;

        public double Y;

        public double Z;
    }

    /// <summary>A line segment to test against the scene.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct RayCast
    {
        /// <summary>Where it starts.</summary>
        public Vec3 Origin;

        /// <summary>A unit vector.</summary>
        public Vec3 Direction;

        /// <summary>How far it goes, in units. Above 0.</summary>
        public double Length;
    }

    /// <summary>What a callback fills in when it answers NF_HIT.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Hit
    {
        /// <summary>How far the ray, box or sphere travelled, from 0 to the length: not a fraction, and not the
        /// distance to the contact point. Any other value counts as NF_QUERY_FAILED. Overlaps leave it alone.</summary>
        public double Distance;

        /// <summary>Your name for the collider, such as a pointer or an entity. Default 0: unnamed.</summary>
        public ulong Collider;
    }

    /// <summary>A unit quaternion. w is the real part.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Quat
    {
        public double X;

        public double Y;

        public double Z;

        public double W;
    }

    /// <summary>A box. Its orientation is given twice: use whichever form your engine takes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct OrientedBox
    {
        /// <summary>Its middle.</summary>
        public Vec3 Center;

        /// <summary>Half of its size along each of its own axes, in units. Above 0.</summary>
        public Vec3 HalfExtents;

        /// <summary>Its own x in world space. The axes are unit vectors, and x cross y is z.</summary>
        public Vec3 AxisX;

        /// <summary>Its own y in world space.</summary>
        public Vec3 AxisY;

        /// <summary>Its own z in world space.</summary>
        public Vec3 AxisZ;

        /// <summary>The rotation that takes the world's axes to the box's.</summary>
        public Quat Rotation;
    }

    /// <summary>A box that moves in a straight line without turning.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct BoxCast
    {
        /// <summary>The box where it starts.</summary>
        public OrientedBox Shape;

        /// <summary>A unit vector.</summary>
        public Vec3 Direction;

        /// <summary>How far it goes, in units. Above 0.</summary>
        public double Length;
    }

    /// <summary>The host's scene. It is used only during the call that it is passed to. Callbacks run on the calling
    /// thread, and their pointers last until they return. They must not throw or longjmp. Filtering is yours: leave out
    /// triggers and the followed character.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct NativePhysics
    {
        internal uint Size;

        /// <summary>NF_PHYSICS_ flags, which save queries. Default 0, which is safe on every engine.</summary>
        public PhysicsGuarantees Flags;

        /// <summary>Passed to each callback. Default null.</summary>
        public IntPtr User;

        /// <summary>The ray methods need it. The sweep uses it for checks and look-ahead. Default null.</summary>
        public IntPtr CastRay;

        /// <summary>Without it, the sweep bisects with overlaps. Without overlap_box, it must report a start in contact
        /// as a hit. Default null.</summary>
        public IntPtr CastBox;

        /// <summary>The sweep needs this, cast_box or cast_sphere. Default null.</summary>
        public IntPtr OverlapBox;

        /// <summary>Optional: a second set of colliders, which are faded and never push the camera. The other callbacks
        /// must leave them out. Default null. Since 1.1.</summary>
        public IntPtr OverlapSeeThrough;

        /// <summary>For an engine that has no box queries. Default null. Since 1.2.</summary>
        public IntPtr CastSphere;
    }

    /// <summary>The near face: its edges as signed offsets from the view axis, in units. Use an nf_lens_
    /// helper.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Lens
    {
        /// <summary>The left edge. Negative unless the lens is far off axis.</summary>
        public double Left;

        /// <summary>The right edge. Above left.</summary>
        public double Right;

        /// <summary>The bottom edge. Negative unless the lens is far off axis.</summary>
        public double Bottom;

        /// <summary>The top edge. Above bottom.</summary>
        public double Top;

        /// <summary>From the eye to the face, along forward. Above 0 in perspective.</summary>
        public double NearDistance;

        private uint orthographic;

        /// <summary>1 if the face keeps its size when the near distance changes, else 0.</summary>
        public bool IsOrthographic
        {
            readonly get => orthographic != 0;
            set => orthographic = Convert.ToUInt32(value);
        }

        private readonly uint reserved;
    }

    /// <summary>How the scene is tested.</summary>
    public enum Method
    {
        /// <summary>The sweep if the host has box overlaps, else four rays.</summary>
        Auto = 0,

        /// <summary>Sweeps the near face. Exact.</summary>
        Sweep = 1,

        /// <summary>One ray from each corner of the near face. Misses what fits between them.</summary>
        FourRays = 2,

        /// <summary>One ray along the boom, with the eye at the hit. Leaks at the corners.</summary>
        OneRay = 3,
    }

    /// <summary>What happens when a wall is nearer than the minimum distance.</summary>
    public enum BelowMinimum
    {
        /// <summary>Stay clear, come closer, and report a fade value for the character.</summary>
        ComeCloser = 0,

        /// <summary>Hold the minimum distance, and report that the place is not clear.</summary>
        Hold = 1,
    }

    /// <summary>How the camera behaves. Start from nf_settings_init. Any field may change between frames. Lengths are
    /// in your units; their defaults are given here in metres. A switch is 1 for on and 0 for off. nf_solve checks
    /// every field, even those that only a camera uses.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Settings
    {
        internal uint Size;

        /// <summary>How the scene is tested. Default NF_METHOD_AUTO.</summary>
        public Method Method;

        private readonly double unitsPerMetre;

        /// <summary>What happens when a wall is nearer than the minimum distance. Default
        /// NF_BELOW_MINIMUM_COME_CLOSER.</summary>
        public BelowMinimum BelowMinimum;

        private uint keepEyeClear;

        /// <summary>Keeps the eye itself out of walls too, at the price of the near distance. Default 0.</summary>
        public bool KeepEyeClear
        {
            readonly get => keepEyeClear != 0;
            set => keepEyeClear = Convert.ToUInt32(value);
        }

        private uint allowSmallerNear;

        /// <summary>Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw
        /// with the near distance that is returned. Default 1.</summary>
        public bool AllowSmallerNear
        {
            readonly get => allowSmallerNear != 0;
            set => allowSmallerNear = Convert.ToUInt32(value);
        }

        private uint allowStepAside;

        /// <summary>Lets the camera move sideways, by up to half of the near face, where no near distance fits. Default
        /// 1.</summary>
        public bool AllowStepAside
        {
            readonly get => allowStepAside != 0;
            set => allowStepAside = Convert.ToUInt32(value);
        }

        /// <summary>The most queries in a solve. A camera update may make twice as many. It must be from 8 to 32.
        /// Default 32.</summary>
        public uint MaxQueries;

        private readonly uint reserved;

        /// <summary>Clearance kept on every side of the near face. Where the target is too near a wall for it, it
        /// shrinks to 20 times the precision. It must be 0 or more. Default 0.01 metres.</summary>
        public double Skin;

        /// <summary>The distance along the boom below which the character is in the way. It must be 0 or more. Default
        /// 0.5 metres.</summary>
        public double MinDistance;

        /// <summary>The smallest near distance that may be returned. It must be above 0. Default 0.02 metres.</summary>
        public double MinNear;

        /// <summary>How far the four rays stand outside the near face's corners, on top of the skin. It must be 0 or
        /// more. Default 0 metres.</summary>
        public double RayPadding;

        /// <summary>How closely a contact is located. It must be above 0. Default 0.001 metres.</summary>
        public double Precision;

        /// <summary>How long the camera waits before it moves back out. It must be from 0 to 60. Default 0.15. Only a
        /// camera uses it.</summary>
        public double HoldSeconds;

        /// <summary>How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very
        /// long way takes a little more, so that it starts gently. 0 is at once. It must be from 0 to 60. Default 0.25.
        /// Only a camera uses it.</summary>
        public double ReleaseSeconds;

        /// <summary>How long the shoulder offset takes to cover nine tenths of a change. 0 is at once. It must be from
        /// 0 to 60. Default 0.3. Only a camera uses it.</summary>
        public double ShoulderSeconds;

        /// <summary>How far ahead walls are foreseen. 0 turns look-ahead off. It must be from 0 to 60. Default 0.3.
        /// Only a camera uses it.</summary>
        public double LookAheadSeconds;

        /// <summary>How long something thin may pass in front of the target before the camera moves in. 0 turns that
        /// off. It must be from 0 to 60. Default 0.38. Only a camera uses it.</summary>
        public double OcclusionGraceSeconds;

        /// <summary>The widest thing that counts as a pole rather than a wall. It must be 0 or more. Default 0.6
        /// metres. Only a camera uses it.</summary>
        public double OccluderWidth;

        /// <summary>The top speed of every move along the boom that safety does not force. A move of over 4 m goes
        /// faster, so that it takes no longer. It must be above 0. Default 14 metres a second. Only a camera uses
        /// it.</summary>
        public double GlideSpeed;

        /// <summary>How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding
        /// off. It must be from 0 to 90. Default 0. Only a camera uses it. Since 1.1.</summary>
        public double MaxSlideDegrees;

        /// <summary>How far the camera may rise round the target, over a low wall or the character's head, to stay
        /// farther out. 0 turns rising off. It must be from 0 to 80. Default 0. Only a camera uses it. Since
        /// 1.1.</summary>
        public double MaxRiseDegrees;

        /// <summary>How long a slide, a rise or a dip takes to cover nine tenths of its way. It must be from 0 to 60.
        /// Default 0.35. Only a camera uses it. Since 1.1.</summary>
        public double TurnSeconds;

        private uint swapShoulders;

        /// <summary>Lets the camera change to the other shoulder when its own side is cramped and the other is open.
        /// Default 0. Only a camera uses it. Since 1.1.</summary>
        public bool SwapShoulders
        {
            readonly get => swapShoulders != 0;
            set => swapShoulders = Convert.ToUInt32(value);
        }

        private readonly uint reserved_2;

        /// <summary>How long its own side must be open before the camera returns to it. It must be from 0 to 60.
        /// Default 1.5. Only a camera uses it. Since 1.1.</summary>
        public double SwapBackSeconds;

        /// <summary>The character's height, so that its fade follows its whole body. With 0, the fade follows only the
        /// distance along the boom. It must be 0 or more. Default 0 metres. Since 1.1.</summary>
        public double BodyHeight;

        /// <summary>The radius of the character's body. It must be 0 or more. Default 0.3 metres. Since 1.1.</summary>
        public double BodyRadius;

        /// <summary>How far the target is above the character's feet. It must be 0 or more. Default 1.5 metres. Since
        /// 1.1.</summary>
        public double TargetHeight;

        /// <summary>How far from the body the character's fade begins. It must be 0 or more. Default 0.6 metres. Since
        /// 1.1.</summary>
        public double BodyFadeDistance;

        /// <summary>How long the fade of an occluder or of the body takes. 0 is at once. It must be from 0 to 60.
        /// Default 0.25. Only a camera uses it. Since 1.1.</summary>
        public double FadeSeconds;

        /// <summary>The fastest that slide, rise and dip together may turn the view. Too low, and the camera must zoom
        /// in instead. Too high, and the view whips round. It must be from 1 to 3600. Default 90 degrees a second. Only
        /// a camera uses it. Since 1.2.</summary>
        public double MaxTurnRate;

        /// <summary>How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther out.
        /// It never goes below level. 0 turns dipping off. It must be from 0 to 80. Default 0. Only a camera uses it.
        /// Since 1.2.</summary>
        public double MaxDipDegrees;

        /// <summary>The character's size, against a person's. Every length and speed in these settings is multiplied by
        /// it. It may change during play. It must be from 0.001 to 1000. Default 1. Since 1.2.</summary>
        public double CharacterScale;
    }

    /// <summary>A ready-made kind of camera, for nf_settings_preset.</summary>
    public enum Preset
    {
        /// <summary>The defaults. The camera stays on its boom and never turns.</summary>
        Classic = 0,

        /// <summary>Slides along walls, rises over low things, dips under ceilings, and fades the body early.</summary>
        Adventure = 1,

        /// <summary>Swaps shoulders, comes back out promptly, and never turns.</summary>
        Shooter = 2,

        /// <summary>A long, calm boom that rises over the ground, dips in tunnels, and does not slide.</summary>
        Vehicle = 3,
    }

    /// <summary>Which shoulder the camera must use.</summary>
    public enum SideLock
    {
        /// <summary>The camera chooses, if swap_shoulders is on.</summary>
        None = 0,

        /// <summary>Stay on the present side, as while aiming.</summary>
        InUse = 1,

        /// <summary>Use the side that the request gives.</summary>
        Own = 2,

        /// <summary>Use the opposite side.</summary>
        Other = 3,
    }

    /// <summary>Where the game wants its camera on one frame. All vectors are in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Request
    {
        internal uint Size;

        private uint leftHanded;

        /// <summary>1 if right is up cross forward (Unity, Unreal), 0 if it is forward cross up. Only off-axis lenses
        /// care. Default 0.</summary>
        public bool IsLeftHanded
        {
            readonly get => leftHanded != 0;
            set => leftHanded = Convert.ToUInt32(value);
        }

        /// <summary>The point followed, such as the character's head. It should be in open space.</summary>
        public Vec3 Target;

        /// <summary>Where the eye would be with nothing in the way, shoulder offset included.</summary>
        public Vec3 Eye;

        /// <summary>The way the camera looks, of any length. It need not point at the target.</summary>
        public Vec3 Forward;

        /// <summary>Roughly the top of the screen, of any length, not parallel to forward.</summary>
        public Vec3 Up;

        /// <summary>The near face. It may change on every frame.</summary>
        public Lens Lens;

        /// <summary>From the target to where the boom is hinged, in units. It is swept too. Default 0, 0, 0.</summary>
        public Vec3 Shoulder;

        /// <summary>An offset for shake, recoil or a rig's own lag. It is not part of eye, but added on top. It is
        /// swept, and never eased. Default 0, 0, 0. This field and those below are here since 1.1.</summary>
        public Vec3 Shake;

        /// <summary>The velocity, in units a second, of the lift or train that the target rides. It is optional help
        /// for look-ahead. Default 0, 0, 0.</summary>
        public Vec3 CarrierVelocity;

        /// <summary>The vertical for slide, rise and the body, of any length. The default, 0, 0, 0, means up: set it if
        /// up tilts with the camera.</summary>
        public Vec3 WorldUp;

        /// <summary>Default NF_SIDE_LOCK_NONE.</summary>
        public SideLock SideLock;

        private readonly uint reserved;

        /// <summary>From the target to a point inside the character's own collider. The boom starts from there, as far
        /// toward the target as is free, so a head that leans into a wall never takes the camera through it. Default 0,
        /// 0, 0. This field and those below are here since 1.2.</summary>
        public Vec3 BodyOffset;

        /// <summary>A second thing to keep in the picture, such as a locked-on enemy. While the wanted view shows it,
        /// slide, rise, dip and swap keep it in view. There is none if this and its radius are both zero.</summary>
        public Vec3 Focus;

        /// <summary>The size of the focus, in units. Default 0.</summary>
        public double FocusRadius;

        /// <summary>A point on a plane, such as water, that the face never cuts.</summary>
        public Vec3 SurfacePoint;

        /// <summary>The side of that plane on which the face stays, of any length. The camera meets the plane by moving
        /// along this, and keeps its distance. The default, 0, 0, 0, means that there is no plane.</summary>
        public Vec3 SurfaceNormal;
    }

    /// <summary>What a result promises.</summary>
    public enum Verdict
    {
        /// <summary>No promise. The notes say why: TIGHT_START, HELD_AT_MINIMUM, QUERY_FAILED or OUT_OF_QUERIES. The
        /// eye is still finite, and the least bad place known.</summary>
        NoClearPlace = 0,

        /// <summary>The near face touches nothing, and got there from the target without passing through
        /// anything.</summary>
        Clear = 1,

        /// <summary>A ray method found this place, and may have missed something.</summary>
        Approximate = 2,
    }

    /// <summary>A see-through collider that hides the character or cuts the near face, or did a moment ago.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Occluder
    {
        /// <summary>Your name for it.</summary>
        public ulong Collider;

        /// <summary>How much to fade it. It eases from 0 (solid) to 1, and is listed until it is back at 0.</summary>
        public double Fade;
    }

    /// <summary>Where the camera goes. Set size before the call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Result
    {
        internal uint Size;

        /// <summary>What is promised.</summary>
        public Verdict Verdict;

        /// <summary>Where to put the eye.</summary>
        public Vec3 Eye;

        /// <summary>The near distance to draw with, at most the request's. The promise holds only if it is used. The
        /// field of view stays the same, so scale an off-axis lens's edges with it.</summary>
        public double NearDistance;

        /// <summary>The eye's distance along the boom, in units.</summary>
        public double Distance;

        /// <summary>The shoulder offset that was used.</summary>
        public Vec3 Shoulder;

        /// <summary>How much to fade the character: 0 at the minimum distance, 1 with the face at the target.</summary>
        public double Fade;

        /// <summary>What limits the boom, or else the shoulder, or 0.</summary>
        public ulong Blocker;

        /// <summary>The solid thing that is passing between the camera and the target, or 0. Only a camera sets
        /// it.</summary>
        public ulong Occluder;

        /// <summary>NF_NOTE_ flags: what was met and what was adapted. Later versions may add flags.</summary>
        public Notes Notes;

        /// <summary>How many queries were made.</summary>
        public uint Queries;

        /// <summary>The way to look, as a unit vector. It is the request's unless NF_NOTE_TURNED is set. This field and
        /// those below are here since 1.1.</summary>
        public Vec3 Forward;

        /// <summary>The top of the screen, as a unit vector square to forward.</summary>
        public Vec3 Up;

        private uint swapped;

        /// <summary>1 if the other shoulder is in use, else 0.</summary>
        public bool IsSwapped
        {
            readonly get => swapped != 0;
            set => swapped = Convert.ToUInt32(value);
        }

        private readonly uint occluderCount;

        private readonly OccludersArray occluders;

        [StructLayout(LayoutKind.Sequential)]
        internal readonly struct OccludersArray
        {
            private readonly Occluder at0, at1, at2, at3, at4, at5, at6, at7;
        }

        /// <summary>Where a crosshair's ray starts: on the view's axis, level with the character. Cast it along
        /// forward, and it never hits what is behind the character. Since 1.2.</summary>
        public Vec3 AimOrigin;

        /// <summary>The last solid occluder, with an eased fade, for games that fade it too. It is named until its fade
        /// is back at 0. Only a camera sets it. Since 1.2.</summary>
        public Occluder Passing;
    }

    /// <summary>What a debug line shows. Later versions may add kinds.</summary>
    public enum LineKind
    {
        /// <summary>From the target to the shoulder, and on to the wanted eye.</summary>
        Boom = 0,

        /// <summary>The near face where the camera was put.</summary>
        Face = 1,

        /// <summary>The near face at the farthest place known to be clear.</summary>
        Limit = 2,

        /// <summary>A query that hit nothing.</summary>
        QueryMiss = 3,

        /// <summary>A query that hit. A cast is drawn up to its hit.</summary>
        QueryHit = 4,

        /// <summary>A query that failed.</summary>
        QueryFailed = 5,

        /// <summary>Where the camera is heading.</summary>
        Choice = 6,
    }

    /// <summary>A debug line in world space.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct DebugLine
    {
        /// <summary>One end.</summary>
        public Vec3 From;

        /// <summary>The other end.</summary>
        public Vec3 To;

        /// <summary>What it shows.</summary>
        public LineKind Kind;

        private readonly uint reserved;
    }

    /// <summary>What was met and what was adapted.</summary>
    [Flags]
    public enum Notes
    {
        None = 0,

        /// <summary>Something limits the boom. The blocker names it.</summary>
        Blocked = 1,

        /// <summary>Something limits the shoulder offset.</summary>
        ShoulderBlocked = 2,

        /// <summary>The face did not fit at the target.</summary>
        TightStart = 4,

        /// <summary>The near distance is smaller than was asked for.</summary>
        SmallerNear = 8,

        /// <summary>The camera left the boom to get away from a wall.</summary>
        SteppedAside = 16,

        /// <summary>The camera is nearer than the minimum distance.</summary>
        BelowMinimum = 32,

        /// <summary>The minimum distance was held although a wall is nearer.</summary>
        HeldAtMinimum = 64,

        /// <summary>Something stands between the camera and the target. The occluder names it.</summary>
        Occluded = 128,

        /// <summary>A query failed or gave an unusable answer.</summary>
        QueryFailed = 256,

        /// <summary>The query cap was reached, so the camera may be nearer than it must be.</summary>
        OutOfQueries = 512,

        /// <summary>The target is on or in a surface, so the boom starts from the nearest free place.</summary>
        StartMoved = 1024,

        /// <summary>The camera has slid or risen, so its forward and up are not the request's.</summary>
        Turned = 2048,

        /// <summary>The camera has moved along the surface's normal, to stay on its side.</summary>
        AtSurface = 4096,
    }

    /// <summary>What may go unchecked, to save queries.</summary>
    [Flags]
    public enum PhysicsGuarantees
    {
        None = 0,

        /// <summary>Box casts are never late or early, never miss, and report a start in contact as a hit at 0. They
        /// are then not checked, and a solve in the open is one query.</summary>
        ExactCast = 1,

        /// <summary>Box overlaps see everything that a cast or a ray would. A free overlap then settles a
        /// path.</summary>
        ExactOverlap = 2,

        /// <summary>Box casts may be late or miss, but do not round their distance down. They are then not
        /// refined.</summary>
        FineCast = 4,
    }

    internal static class Limits
    {
        public const int MaxOccluders = 8;

        public const int MaxDebugLines = 842;
    }
}
