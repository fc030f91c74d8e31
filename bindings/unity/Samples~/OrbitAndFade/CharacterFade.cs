using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Nearface.Samples
{
    /// <summary>
    /// Fades the target when a wall pushes the camera into it. Transparent materials fade smoothly; any other is
    /// hidden at once, and keeps its shadow.
    /// </summary>
    [RequireComponent(typeof(NearfaceCamera))]
    [DefaultExecutionOrder(NearfaceCamera.ExecutionOrder + 1)]
    public sealed class CharacterFade : MonoBehaviour
    {
        [SerializeField, Tooltip("The root of the character's renderers. Empty means the camera's target.")]
        private Transform character = null;

        [SerializeField, Range(0, 1), Tooltip("The fade above which only the character's shadow is drawn.")]
        private float hideAbove = 0.5f;

        private readonly List<(Renderer Renderer, ShadowCastingMode Mode)> renderers = new List<(Renderer, ShadowCastingMode)>();
        private readonly List<(Material Material, Color Color)> materials = new List<(Material, Color)>();
        private NearfaceCamera nearface;

        private void Awake() => TryGetComponent(out nearface);

        private void LateUpdate()
        {
            float fade = nearface.Placement.Fade;
            if (fade == 0)
            {
                Restore();
                return;
            }
            if (renderers.Count == 0)
            {
                Remember(character != null ? character : nearface.Target);
            }
            Apply(fade);
        }

        private void OnDisable() => Restore();

        private void Remember(Transform root)
        {
            foreach (Renderer part in root.GetComponentsInChildren<Renderer>())
            {
                renderers.Add((part, part.shadowCastingMode));
                foreach (Material material in part.materials)
                {
                    if (material != null && (material.HasProperty("_BaseColor") || material.HasProperty("_Color")))
                    {
                        materials.Add((material, material.color));
                    }
                }
            }
        }

        private void Apply(float fade)
        {
            foreach ((Renderer part, ShadowCastingMode mode) in renderers)
            {
                if (part != null)
                {
                    part.shadowCastingMode = fade > hideAbove ? ShadowCastingMode.ShadowsOnly : mode;
                }
            }
            foreach ((Material material, Color color) in materials)
            {
                if (material != null)
                {
                    material.color = new Color(color.r, color.g, color.b, color.a * (1 - fade));
                }
            }
        }

        private void Restore()
        {
            Apply(0);
            renderers.Clear();
            materials.Clear();
        }
    }
}
