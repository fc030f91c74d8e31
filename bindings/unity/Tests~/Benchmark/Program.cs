using System;
using System.Diagnostics;
using Nearface.Core;
using Nearface.Tests;
using UnityEngine;

namespace Nearface.Benchmark
{
    /// <summary>Times a frame of the component as it orbits in a corridor. The times include PhysX and the double.</summary>
    internal static class Program
    {
        private const int Frames = 480;
        private const int Rounds = 40;

        private static void Main()
        {
            Stage.Corridor();
            var stage = new Stage();
            stage.Orbit.DegreesPerSecond = 90;
            (string Name, NearfaceSettings Settings)[] cases =
            {
                ("four rays, no look-ahead", new NearfaceSettings { Method = Method.FourRays, LookAheadSeconds = 0, OcclusionGraceSeconds = 0 }),
                ("sweep, no look-ahead", new NearfaceSettings { LookAheadSeconds = 0, OcclusionGraceSeconds = 0 }),
                ("defaults", new NearfaceSettings()),
            };
            var best = new (double Microseconds, long Queries, long Bytes)[cases.Length];
            var clock = new Stopwatch();
            for (int round = 0; round < Rounds; round++)
            {
                for (int i = 0; i < cases.Length; i++)
                {
                    stage.Nearface.Settings = cases[i].Settings;
                    Physics.QueryCount = 0;
                    long bytes = GC.GetAllocatedBytesForCurrentThread();
                    clock.Restart();
                    Stage.Run(Frames);
                    double time = clock.Elapsed.TotalMilliseconds * 1000 / Frames;
                    bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
                    best[i] = round == 0 ? (time, 0, 0) : (Math.Min(time, best[i].Microseconds), Physics.QueryCount, best[i].Bytes + bytes);
                }
            }
            for (int i = 0; i < cases.Length; i++)
            {
                Console.WriteLine(
                    $"{cases[i].Name,-26}{best[i].Microseconds,6:F1} us a frame ({best[i].Microseconds / best[0].Microseconds:F2} x)" +
                    $"{(double)best[i].Queries / Frames,6:F1} queries, {best[i].Bytes} managed bytes in {(Rounds - 1) * Frames} frames");
            }
        }
    }
}
