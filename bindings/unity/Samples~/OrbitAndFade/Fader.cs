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
            private readonly List<Material> materials = new List<Material>();
            private readonly List<Color> colors = new List<Color>();
            private ShadowCastingMode shadows;

            public Renderer Renderer { get; private set; }
            public float Amount { get; set; }

            public void Remember(Renderer renderer)
            {
                (Renderer, shadows) = (renderer, renderer.shadowCastingMode);
                renderer.GetMaterials(materials);
                materials.RemoveAll(material => material == null || !(material.HasProperty("_BaseColor") || material.HasProperty("_Color")));
                colors.Clear();
                foreach (Material material in materials)
                {
                    colors.Add(material.color);
                }
            }

            public void SetOpacity(float opacity, bool isHidden)
            {
                Renderer.shadowCastingMode = isHidden ? ShadowCastingMode.ShadowsOnly : shadows;
                for (int i = 0; i < materials.Count; i++)
                {
                    if (materials[i] != null)
                    {
                        materials[i].color = new Color(colors[i].r, colors[i].g, colors[i].b, colors[i].a * opacity);
                    }
                }
            }
        }
    }
}
