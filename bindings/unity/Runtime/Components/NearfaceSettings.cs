using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>How the camera behaves. Lengths are in metres. Any field may change between frames.</summary>
    [Serializable]
    public sealed class NearfaceSettings
    {
        [Header("Clearance")]
        [Range(0, 0.5f), Tooltip("Clearance kept on every side of the near clip plane, in metres.")]
        public float Skin;

        [Min(0), Tooltip("The distance from the target, in metres, below which the character is in the way.")]
        public float MinDistance;

        [Tooltip("When a wall is nearer than Min Distance: come closer and report a fade, or hold the distance and show the wall's inside.")]
        public BelowMinimum BelowMinimum;

        [Tooltip("Keep the camera's own position out of walls too, for an audio listener or volume effects. It costs the near distance.")]
        public bool KeepEyeClear;

        [Header("Tight places")]
        [Tooltip("Reduce the near clip distance where the near clip plane does not fit. Your own value is put back.")]
        public bool AllowSmallerNear;

        [Range(0.01f, 1), Tooltip("The smallest near clip distance that may be used, in metres.")]
        public float MinNear;

        [Tooltip("Move the camera a little sideways where no near clip distance fits.")]
        public bool AllowStepAside;

        [Header("Motion")]
        [Range(0, 5), Tooltip("How long the camera waits before it moves back out.")]
        public float HoldSeconds;

        [Range(0, 5), Tooltip("How long moving back out takes to cover nine tenths of the way. 0 is at once.")]
        public float ReleaseSeconds;

        [Range(0, 5), Tooltip("How long the shoulder offset takes to cover nine tenths of a change. 0 is at once.")]
        public float ShoulderSeconds;

        [Range(0, 2), Tooltip("How far ahead walls are foreseen, so that the camera glides in before they arrive. 0 is off.")]
        public float LookAheadSeconds;

        [Min(0.1f), Tooltip("The top speed of every move in or out that safety does not force, in metres a second.")]
        public float GlideSpeed;

        [Header("Thin things")]
        [Range(0, 5), Tooltip("How long a pole or a railing may hide the target before the camera comes in. 0 is off.")]
        public float OcclusionGraceSeconds;

        [Min(0), Tooltip("The widest thing that counts as a pole rather than a wall, in metres.")]
        public float OccluderWidth;

        [Header("Queries")]
        [Tooltip("Auto and Sweep are exact. Four Rays misses what fits between its rays. One Ray leaks at the corners.")]
        public Method Method;

        [Range(0, 0.5f), Tooltip("For Four Rays: how far they stand outside the corners, on top of the skin, in metres.")]
        public float RayPadding;

        [Range(0.0001f, 0.05f), Tooltip("How closely a contact is located, in metres.")]
        public float Precision;

        [Range(8, 32), Tooltip("The most physics queries in one solve. A frame may make twice as many.")]
        public int MaxQueries;

        // The defaults come from the native library. If that is missing when the object is made, they come later.
        [SerializeField, HideInInspector]
        private bool hasDefaults;

        public NearfaceSettings()
        {
            try
            {
                TakeDefaults();
            }
            catch (DllNotFoundException)
            {
                // Unity calls this while it loads a scene, which must not fail. The first frame reports the cause.
            }
        }

        internal Settings ToCore()
        {
            if (!hasDefaults)
            {
                TakeDefaults();
            }
            Settings core = Settings.Defaults();
            core.Skin = Skin;
            core.MinDistance = MinDistance;
            core.BelowMinimum = BelowMinimum;
            core.KeepEyeClear = KeepEyeClear;
            core.AllowSmallerNear = AllowSmallerNear;
            core.MinNear = MinNear;
            core.AllowStepAside = AllowStepAside;
            core.HoldSeconds = HoldSeconds;
            core.ReleaseSeconds = ReleaseSeconds;
            core.ShoulderSeconds = ShoulderSeconds;
            core.LookAheadSeconds = LookAheadSeconds;
            core.GlideSpeed = GlideSpeed;
            core.OcclusionGraceSeconds = OcclusionGraceSeconds;
            core.OccluderWidth = OccluderWidth;
            core.Method = Method;
            core.RayPadding = RayPadding;
            core.Precision = Precision;
            core.MaxQueries = (uint)MaxQueries;
            return core;
        }

        private void TakeDefaults()
        {
            Settings core = Settings.Defaults();
            Skin = (float)core.Skin;
            MinDistance = (float)core.MinDistance;
            BelowMinimum = core.BelowMinimum;
            KeepEyeClear = core.KeepEyeClear;
            AllowSmallerNear = core.AllowSmallerNear;
            MinNear = (float)core.MinNear;
            AllowStepAside = core.AllowStepAside;
            HoldSeconds = (float)core.HoldSeconds;
            ReleaseSeconds = (float)core.ReleaseSeconds;
            ShoulderSeconds = (float)core.ShoulderSeconds;
            LookAheadSeconds = (float)core.LookAheadSeconds;
            GlideSpeed = (float)core.GlideSpeed;
            OcclusionGraceSeconds = (float)core.OcclusionGraceSeconds;
            OccluderWidth = (float)core.OccluderWidth;
            Method = core.Method;
            RayPadding = (float)core.RayPadding;
            Precision = (float)core.Precision;
            MaxQueries = (int)core.MaxQueries;
            hasDefaults = true;
        }
    }
}
