using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Nearface.Replay
{
    internal static class Level
    {
        private delegate void Corner(float x, float y, float z);

        /// <summary>Adds the level as Unity would have it: a mesh collider, whose faces have one side.</summary>
        public static void Load(string path)
        {
            var corners = new List<Vector3>();
            IntPtr error = read_obj(path, (x, y, z) => corners.Add(new Vector3(x, y, z)));
            if (error != IntPtr.Zero || corners.Count == 0)
            {
                throw new InvalidDataException($"{path}: {Marshal.PtrToStringUTF8(error)?.Trim() ?? "it has no faces"}");
            }
            new GameObject("Level").AddComponent<MeshCollider>().sharedMesh =
                new Mesh { vertices = corners.ToArray(), triangles = Enumerable.Range(0, corners.Count).ToArray() };
        }

        [DllImport("obj_reader", BestFitMapping = false)]
        private static extern IntPtr read_obj([MarshalAs(UnmanagedType.LPUTF8Str)] string path, Corner corner);
    }
}
