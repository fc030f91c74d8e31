using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Replay
{
    /// <summary>What pack_replay, in tools/common.sh, has put in a folder.</summary>
    internal sealed record Job(string Folder)
    {
        public Mesh ReadLevel() => new Mesh
        {
            vertices = Read<float>("vertices.f32").Chunk(3).Select(at => new Vector3(at[0], at[1], at[2])).ToArray(),
            triangles = Read<int>("triangles.u32"),
        };

        public Shot[] ReadShots() => Read<double>("shots.f64").Select(number => (float)number).Chunk(12).Select(row => new Shot(
            row[0], new Vector3(row[1], row[2], row[3]), new Vector3(row[4], row[5], row[6]), row[7], row[8], row[9], row[10], row[11])).ToArray();

        public NearfaceSettings ReadSettings()
        {
            double[] numbers = Read<double>("settings.f64");
            var settings = new NearfaceSettings();
            settings.ApplyPreset((Preset)numbers[0]);
            (settings.Method, settings.Skin) = ((Method)numbers[1], (float)numbers[2]);
            return settings;
        }

        private T[] Read<T>(string file) where T : struct =>
            MemoryMarshal.Cast<byte, T>(File.ReadAllBytes(Path.Combine(Folder, file))).ToArray();
    }

    internal sealed record Shot(
        float Seconds, Vector3 Target, Vector3 Forward, float Distance, float Near, float FieldOfView, float Aspect, float Shoulder);
}
