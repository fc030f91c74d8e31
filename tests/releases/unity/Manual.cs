using System;
using System.Collections.Generic;
using Nearface.Core;
using UnityEngine;

/// <summary>What the manuals' C# examples take for granted: a player, and a wall at z = 2.</summary>
internal static class Manual
{
    private static void Main()
    {
        Play(player =>
        {
            Transform head = player.transform;
            // EXAMPLE 1.1/README.md:63
        });
        Play(player =>
        {
            // EXAMPLE 1.0/docs/unity.md:20
        });
        Play(player =>
        {
            // EXAMPLE 1.1/docs/unity.md:29
            (nearface.Settings.MaxSlideDegrees, nearface.Settings.MaxRiseDegrees) = (0, 0);
            static void SetDither(Collider collider, float fade) => throw new InvalidOperationException("nothing is see-through");
            // EXAMPLE 1.1/docs/unity.md:140
        });
        OwnPhysics();
        PlayTheSample();
    }

    private static void Play(Action<GameObject> setUp)
    {
        Engine.Restart();
        var wall = new GameObject("Wall");
        wall.transform.position = new Vector3(0, 0, 2.5f);
        wall.AddComponent<BoxCollider>().size = new Vector3(50, 50, 1);
        Camera.main = new GameObject("Camera").AddComponent<UnityEngine.Camera>();
        Camera.main.transform.SetPositionAndRotation(new Vector3(0, 1, 4), Quaternion.Euler(0, 180, 0));
        setUp(new GameObject("Player"));
        Engine.Frame(1f / 60);
        ExpectEyeAtTheWall(Camera.main.transform.position.z);
    }

    private static void OwnPhysics()
    {
        var (target, wantedEye, forward, up) = (new Vec3(0, 0, 0), new Vec3(0, 0, 4), new Vec3(0, 0, -1), new Vec3(0, 1, 0));
        var (physics, deltaTime) = (new Nearface.Tests.FlatWall(), 1.0 / 60);
        {
            // EXAMPLE 1.0/docs/unity.md:85
            ExpectEyeAtTheWall(result.Eye.Z);
        }
        {
            // EXAMPLE 1.1/docs/unity.md:161
            Expect(result.Verdict == Verdict.Clear && result.Eye.Z < 2.3, "the adventure camera went through the wall");
        }
    }

    /// <summary>Users import the sample into their own assets, where an upgrade of the package leaves it.</summary>
    private static void PlayTheSample()
    {
        Engine.Restart();
        var host = new GameObject("Camera");
        host.AddComponent<UnityEngine.Camera>();
        host.AddComponent<Nearface.NearfaceCamera>().Target = new GameObject("Player").transform;
        host.AddComponent<Nearface.Samples.OrbitCamera>();
        host.AddComponent<Nearface.Samples.CharacterFade>();
        Engine.Frame(1f / 60);
        Expect(Math.Abs(host.transform.position.magnitude - 4) < 0.01, "the sample does not orbit at 4 m");
    }

    private static void ExpectEyeAtTheWall(double z) => Expect(Math.Abs(z - 2.29) < 0.05, $"the eye is at {z}");

    private static void Expect(bool holds, string fault)
    {
        if (!holds || Engine.Errors.Count > 0)
        {
            throw new InvalidOperationException(holds ? Engine.Errors[0] : fault);
        }
    }

    /// <summary>Unity has this overload, and the double does not.</summary>
    public static T[] GetComponentsInChildren<T>(this Component parent) where T : Component
    {
        var found = new List<T>();
        parent.GetComponentsInChildren(found);
        return found.ToArray();
    }

    /// <summary>The double of UnityEngine has no tags, and so no main camera.</summary>
    private static class Camera
    {
        public static UnityEngine.Camera main;
    }
}
