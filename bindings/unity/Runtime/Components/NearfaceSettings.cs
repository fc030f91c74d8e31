using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface
{
    /// <summary>How the camera behaves. Lengths are in metres. Any field may change between frames.</summary>
    [Serializable]
    public sealed partial class NearfaceSettings
    {
        // It differs from the preset only between a choice in the inspector and OnValidate.
        [SerializeField, HideInInspector]
        private Preset appliedPreset;

        // False where Unity has zeroed every field, and in prefabs that 1.0 saved without its native library.
        [SerializeField, HideInInspector]
        private bool hasDefaults = true;

        /// <summary>The preset that was applied last. Fields may have been changed since.</summary>
        public Preset Preset => appliedPreset;

        /// <summary>Sets every field that any preset governs, and leaves the others alone. Make your own changes after it.</summary>
        public void ApplyPreset(Preset chosen)
        {
            RequireDefaults();
            Settings core = Settings.Defaults();
            core.ApplyPreset(chosen);
            ReadWhatPresetsSet(core);
            preset = appliedPreset = chosen;
        }

        internal void ApplyInspectorChoice()
        {
            if (preset != appliedPreset)
            {
                ApplyPreset(preset);
            }
        }

        internal Settings ToCore()
        {
            RequireDefaults();
            Settings core = Settings.Defaults();
            Write(ref core);
            return core;
        }

        private void RequireDefaults()
        {
            if (!hasDefaults)
            {
                Read(Settings.Defaults());
                hasDefaults = true;
            }
        }
    }
}
