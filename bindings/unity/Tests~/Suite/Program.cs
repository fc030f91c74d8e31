using System;
using System.IO;
using System.Reflection;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Marks a static method to run in an empty engine. Errors that it leaves in the log fail it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class TestAttribute : Attribute
    {
        /// <summary>The state of the native library that the test needs.</summary>
        public string Library { get; set; } = "present";
    }

    /// <summary>A runner of our own, because the usual ones need NuGet and do not start under full AOT.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments[0] == "layout")
            {
                Layout.WriteAssertions(File.ReadAllText(arguments[1]), Console.Out);
                return 0;
            }
            Engine.Initialize(typeof(CinemachineNearface).Assembly);
            string filter = arguments.Length > 1 ? arguments[1] : "";
            int passed = 0, failed = 0;
            foreach (Type type in typeof(Program).Assembly.GetTypes())
            {
                foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
                {
                    if (method.GetCustomAttribute<TestAttribute>()?.Library != arguments[0] || !$"{type.Name}.{method.Name}".Contains(filter, StringComparison.Ordinal))
                    {
                        continue;
                    }
                    try
                    {
                        Engine.Restart();
                        ((Action)Delegate.CreateDelegate(typeof(Action), method))();
                        Expect.Equal("", string.Join("\n", Engine.Errors), "the error log");
                        passed++;
                    }
                    catch (Exception error)
                    {
                        Console.WriteLine($"FAILED {type.Name}.{method.Name}: {error}");
                        failed++;
                    }
                }
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }
    }
}
