using System.Collections.Generic;

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode
    {
        Off = 0,
        On = 1,
        TwoSided = 2,
        ShadowsOnly = 3,
    }
}

namespace UnityEngine
{
    public struct Color
    {
        public float r;
        public float g;
        public float b;
        public float a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }

        internal static List<(Vector3 From, Vector3 To)> Lines { get; } = new List<(Vector3, Vector3)>();

        public static void DrawLine(Vector3 from, Vector3 to) => Lines.Add((from, to));
    }

    public class Material : Object
    {
        internal Material() { }

        public Color color { get; set; } = new Color(1, 1, 1, 1);

        public bool HasProperty(string name) => name == "_Color";
    }

    public class Renderer : Component
    {
        public Material[] materials { get; set; } = { new Material() };
        public Rendering.ShadowCastingMode shadowCastingMode { get; set; } = Rendering.ShadowCastingMode.On;

        public void GetMaterials(List<Material> m)
        {
            m.Clear();
            foreach (Material material in materials)
            {
                m.Add(material);
            }
        }
    }

    public sealed class Mesh : Object
    {
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
    }
}
