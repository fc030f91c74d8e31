// Generated from settings.toml by tools/refresh-generated: do not edit.

using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    public sealed partial class NearfaceSettings
    {
        [SerializeField, Tooltip("Choosing one sets the fields that presets govern. You can change them afterwards.\nClassic: The defaults. The camera stays on its boom and never turns.\nAdventure: Slides along walls, rises over low things, dips under ceilings, and fades the body early.\nShooter: Swaps shoulders, comes back out promptly, and never turns.\nVehicle: A long, calm boom that rises over the ground, dips in tunnels, and does not slide.")]
        private Preset preset;

        [Header("Collision")]
        [Tooltip("What happens when a wall is nearer than the minimum distance.\nCome Closer: Stay clear, come closer, and report a fade value for the character.\nHold: Hold the minimum distance, and report that the place is not clear.")]
        public BelowMinimum BelowMinimum = BelowMinimum.ComeCloser;

        [Tooltip("Keeps the eye itself out of walls too, at the price of the near distance.")]
        public bool KeepEyeClear = false;

        [Tooltip("Allows a smaller near distance where the near face does not fit. Turn it off if you do not draw with the near distance that is returned.")]
        public bool AllowSmallerNear = true;

        [Tooltip("Lets the camera move sideways, by up to half of the near face, where no near distance fits.")]
        public bool AllowStepAside = true;

        [Min(0f), Tooltip("Clearance kept on every side of the near face. Where the target is too near a wall for it, it shrinks to 20 times the precision. In metres.")]
        public float Skin = 0.01f;

        [Min(0f), Tooltip("The distance along the boom below which the character is in the way. In metres.")]
        public float MinDistance = 0.5f;

        [Min(0.0001f), Tooltip("The smallest near distance that may be returned. In metres.")]
        public float MinNear = 0.02f;

        [Min(0.001f), Tooltip("The character's size, against a person's. Every length and speed in these settings is multiplied by it. It may change during play.")]
        public float CharacterScale = 1f;

        [Header("Motion")]
        [Min(0f), Tooltip("How long the camera waits before it moves back out.")]
        public float HoldSeconds = 0.15f;

        [Min(0f), Tooltip("How long moving back out takes to cover nine tenths of the way, if the glide speed allows. A very long way takes a little more, so that it starts gently. 0 is at once.")]
        public float ReleaseSeconds = 0.25f;

        [Min(0f), Tooltip("How far ahead walls are foreseen. 0 turns look-ahead off.")]
        public float LookAheadSeconds = 0.3f;

        [Min(0.0001f), Tooltip("The top speed of every move along the boom that safety does not force. A move of over 4 m goes faster, so that it takes no longer. In metres a second.")]
        public float GlideSpeed = 14f;

        [Header("Occlusion")]
        [Min(0f), Tooltip("How long something thin may pass in front of the target before the camera moves in. 0 turns that off.")]
        public float OcclusionGraceSeconds = 0.38f;

        [Min(0f), Tooltip("The widest thing that counts as a pole rather than a wall. In metres.")]
        public float OccluderWidth = 0.6f;

        [Header("Slide and rise")]
        [Range(0f, 90f), Tooltip("How far the camera may move round the target, along a wall, to stay farther out. 0 turns sliding off.")]
        public float MaxSlideDegrees = 0f;

        [Range(0f, 80f), Tooltip("How far the camera may rise round the target, over a low wall or the character's head, to stay farther out. 0 turns rising off.")]
        public float MaxRiseDegrees = 0f;

        [Min(0f), Tooltip("How long a slide, a rise or a dip takes to cover nine tenths of its way.")]
        public float TurnSeconds = 0.35f;

        [Min(1f), Tooltip("The fastest that slide, rise and dip together may turn the view. Too low, and the camera must zoom in instead. Too high, and the view whips round. In degrees a second.")]
        public float MaxTurnRate = 90f;

        [Range(0f, 80f), Tooltip("How far the camera may sink round the target, under a ceiling or in a tunnel, to stay farther out. It never goes below level. 0 turns dipping off.")]
        public float MaxDipDegrees = 0f;

        [Header("Shoulder")]
        [Min(0f), Tooltip("How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.")]
        public float ShoulderSeconds = 0.3f;

        [Tooltip("Lets the camera change to the other shoulder when its own side is cramped and the other is open.")]
        public bool SwapShoulders = false;

        [Min(0f), Tooltip("How long its own side must be open before the camera returns to it.")]
        public float SwapBackSeconds = 1.5f;

        [Header("Fade")]
        [Min(0f), Tooltip("The character's height, so that its fade follows its whole body. With 0, the fade follows only the distance along the boom. In metres.")]
        public float BodyHeight = 0f;

        [Min(0f), Tooltip("The radius of the character's body. In metres.")]
        public float BodyRadius = 0.3f;

        [Min(0f), Tooltip("How far the target is above the character's feet. In metres.")]
        public float TargetHeight = 1.5f;

        [Min(0f), Tooltip("How far from the body the character's fade begins. In metres.")]
        public float BodyFadeDistance = 0.6f;

        [Min(0f), Tooltip("How long the fade of an occluder or of the body takes. 0 is at once.")]
        public float FadeSeconds = 0.25f;

        [Header("Queries")]
        [Tooltip("How the scene is tested.\nAuto: The sweep if the host has box overlaps, else four rays.\nSweep: Sweeps the near face. Exact.\nFour Rays: One ray from each corner of the near face. Misses what fits between them.\nOne Ray: One ray along the boom, with the eye at the hit. Leaks at the corners.")]
        public Method Method = Method.Auto;

        [Range(8f, 32f), Tooltip("The most queries in a solve. A camera update may make twice as many.")]
        public int MaxQueries = 32;

        [Min(0f), Tooltip("How far the four rays stand outside the near face's corners, on top of the skin. In metres.")]
        public float RayPadding = 0f;

        [Min(0.0001f), Tooltip("How closely a contact is located. In metres.")]
        public float Precision = 0.001f;

        private void Write(ref Settings core)
        {
            core.Method = Method;
            core.BelowMinimum = BelowMinimum;
            core.KeepEyeClear = KeepEyeClear;
            core.AllowSmallerNear = AllowSmallerNear;
            core.AllowStepAside = AllowStepAside;
            core.MaxQueries = (uint)MaxQueries;
            core.Skin = Skin;
            core.MinDistance = MinDistance;
            core.MinNear = MinNear;
            core.RayPadding = RayPadding;
            core.Precision = Precision;
            core.HoldSeconds = HoldSeconds;
            core.ReleaseSeconds = ReleaseSeconds;
            core.ShoulderSeconds = ShoulderSeconds;
            core.LookAheadSeconds = LookAheadSeconds;
            core.OcclusionGraceSeconds = OcclusionGraceSeconds;
            core.OccluderWidth = OccluderWidth;
            core.GlideSpeed = GlideSpeed;
            core.MaxSlideDegrees = MaxSlideDegrees;
            core.MaxRiseDegrees = MaxRiseDegrees;
            core.TurnSeconds = TurnSeconds;
            core.SwapShoulders = SwapShoulders;
            core.SwapBackSeconds = SwapBackSeconds;
            core.BodyHeight = BodyHeight;
            core.BodyRadius = BodyRadius;
            core.TargetHeight = TargetHeight;
            core.BodyFadeDistance = BodyFadeDistance;
            core.FadeSeconds = FadeSeconds;
            core.MaxTurnRate = MaxTurnRate;
            core.MaxDipDegrees = MaxDipDegrees;
            core.CharacterScale = CharacterScale;
        }

        private void Read(in Settings core)
        {
            Method = core.Method;
            BelowMinimum = core.BelowMinimum;
            KeepEyeClear = core.KeepEyeClear;
            AllowSmallerNear = core.AllowSmallerNear;
            AllowStepAside = core.AllowStepAside;
            MaxQueries = (int)core.MaxQueries;
            Skin = (float)core.Skin;
            MinDistance = (float)core.MinDistance;
            MinNear = (float)core.MinNear;
            RayPadding = (float)core.RayPadding;
            Precision = (float)core.Precision;
            HoldSeconds = (float)core.HoldSeconds;
            ReleaseSeconds = (float)core.ReleaseSeconds;
            ShoulderSeconds = (float)core.ShoulderSeconds;
            LookAheadSeconds = (float)core.LookAheadSeconds;
            OcclusionGraceSeconds = (float)core.OcclusionGraceSeconds;
            OccluderWidth = (float)core.OccluderWidth;
            GlideSpeed = (float)core.GlideSpeed;
            MaxSlideDegrees = (float)core.MaxSlideDegrees;
            MaxRiseDegrees = (float)core.MaxRiseDegrees;
            TurnSeconds = (float)core.TurnSeconds;
            SwapShoulders = core.SwapShoulders;
            SwapBackSeconds = (float)core.SwapBackSeconds;
            BodyHeight = (float)core.BodyHeight;
            BodyRadius = (float)core.BodyRadius;
            TargetHeight = (float)core.TargetHeight;
            BodyFadeDistance = (float)core.BodyFadeDistance;
            FadeSeconds = (float)core.FadeSeconds;
            MaxTurnRate = (float)core.MaxTurnRate;
            MaxDipDegrees = (float)core.MaxDipDegrees;
            CharacterScale = (float)core.CharacterScale;
        }

        private void ReadWhatPresetsSet(in Settings core)
        {
            HoldSeconds = (float)core.HoldSeconds;
            ReleaseSeconds = (float)core.ReleaseSeconds;
            LookAheadSeconds = (float)core.LookAheadSeconds;
            MaxSlideDegrees = (float)core.MaxSlideDegrees;
            MaxRiseDegrees = (float)core.MaxRiseDegrees;
            SwapShoulders = core.SwapShoulders;
            BodyHeight = (float)core.BodyHeight;
            BodyFadeDistance = (float)core.BodyFadeDistance;
            MaxDipDegrees = (float)core.MaxDipDegrees;
        }
    }
}
