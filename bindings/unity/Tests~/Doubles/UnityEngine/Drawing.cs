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

    public sealed class Shader : Object
    {
        private static readonly List<string> Names = new List<string>();

        public static int PropertyToID(string name)
        {
            if (!Names.Contains(name))
            {
                Names.Add(name);
            }
            return Names.IndexOf(name);
        }
    }

    public class Material : Object
    {
        private readonly Dictionary<int, Color> colors = new Dictionary<int, Color>();

        /// <summary>Takes the names of its shader's colours. Only the first is drawn.</summary>
        internal Material(params string[] properties)
        {
            foreach (string property in properties)
            {
                colors[Shader.PropertyToID(property)] = new Color(1, 1, 1, 1);
            }
            Main = Shader.PropertyToID(properties[0]);
        }

        internal int Main { get; }
        internal Color Drawn => colors[Main];

        // Earlier releases' samples use these two.
        public Color color { get => colors[Main]; set => colors[Main] = value; }

        public bool HasProperty(string name) => HasColor(Shader.PropertyToID(name));

        public bool HasColor(int nameID) => colors.ContainsKey(nameID);

        public Color GetColor(int nameID) => colors[nameID];

        public void SetColor(int nameID, Color value) => colors[nameID] = value;
    }

    public class Renderer : Component
    {
        public Material[] materials { get; set; } = { new Material("_Color") };
        public bool forceRenderingOff { get; set; }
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

        public Bounds bounds
        {
            get
            {
                (Vector3 low, Vector3 high) = (vertices[0], vertices[0]);
                foreach (Vector3 vertex in vertices)
                {
                    (low, high) = (Vector3.Min(low, vertex), Vector3.Max(high, vertex));
                }
                return new Bounds((low + high) * 0.5f, high - low);
            }
        }
    }
}
