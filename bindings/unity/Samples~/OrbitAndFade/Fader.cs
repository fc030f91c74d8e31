using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Nearface.Samples
{
    /// <summary>
    /// Fades renderers, and puts them back once they are no longer asked for. Transparent materials fade smoothly;
    /// any other is hidden at once, and keeps its shadow. To dither instead, change SetOpacity.
    /// </summary>
    public sealed class Fader
    {
        private readonly List<Faded> faded = new List<Faded>();
        private readonly Stack<Faded> spare = new Stack<Faded>();
        private readonly List<Renderer> found = new List<Renderer>();

        /// <summary>Asks for every renderer under an object to be faded on this frame, from 0 (solid) to 1.</summary>
        public void Fade(Component root, float amount)
        {
            if (root == null || amount <= 0)
            {
                return;
            }
            root.GetComponentsInChildren(found);
            foreach (Renderer renderer in found)
            {
                // Several colliders may share a renderer.
                Faded entry = EntryOf(renderer);
                entry.Amount = Mathf.Max(entry.Amount, amount);
            }
        }

        /// <summary>Applies what has been asked for since the last call. Above hideAbove, only the shadow is drawn.</summary>
        public void Apply(float hideAbove)
        {
            for (int i = faded.Count - 1; i >= 0; i--)
            {
                Faded entry = faded[i];
                if (entry.Renderer != null)
                {
                    entry.SetOpacity(1 - entry.Amount, isHidden: entry.Amount > hideAbove);
                }
                if (entry.Amount == 0)
                {
                    faded.RemoveAt(i);
                    spare.Push(entry);
                }
                entry.Amount = 0;
            }
        }

        private Faded EntryOf(Renderer renderer)
        {
            foreach (Faded known in faded)
            {
                if (known.Renderer == renderer)
                {
                    return known;
                }
            }
            Faded entry = spare.Count > 0 ? spare.Pop() : new Faded();
            entry.Remember(renderer);
            faded.Add(entry);
            return entry;
        }

        private sealed class Faded
        {
            // HDRP's shaders have a _Color too, which only light baking reads. Material.color misses an unmarked _BaseColor.
            private static readonly int[] ColorProperties =
            {
                Shader.PropertyToID("_BaseColor"), Shader.PropertyToID("_UnlitColor"), Shader.PropertyToID("_Color"),
            };

            private readonly List<Material> materials = new List<Material>();
            private readonly List<(Material Material, int Property, float Alpha)> colors = new List<(Material, int, float)>();
            private (ShadowCastingMode Shadows, bool IsOff) usual;

            public Renderer Renderer { get; private set; }
            public float Amount { get; set; }

            public void Remember(Renderer renderer)
            {
                (Renderer, usual) = (renderer, (renderer.shadowCastingMode, renderer.forceRenderingOff));
                renderer.GetMaterials(materials);
                colors.Clear();
                foreach (Material material in materials)
                {
                    foreach (int property in ColorProperties)
                    {
                        if (material != null && material.HasColor(property))
                        {
                            colors.Add((material, property, material.GetColor(property).a));
                            break;
                        }
                    }
                }
            }

            public void SetOpacity(float opacity, bool isHidden)
            {
                bool castsShadows = usual.Shadows != ShadowCastingMode.Off;
                Renderer.shadowCastingMode = isHidden && castsShadows ? ShadowCastingMode.ShadowsOnly : usual.Shadows;
                Renderer.forceRenderingOff = (isHidden && !castsShadows) || usual.IsOff;
                foreach ((Material material, int property, float alpha) in colors)
                {
                    if (material != null)
                    {
                        // Only the alpha is ours: the game may flash the colour meanwhile.
                        Color color = material.GetColor(property);
                        material.SetColor(property, new Color(color.r, color.g, color.b, alpha * opacity));
                    }
                }
            }
        }
    }
}
