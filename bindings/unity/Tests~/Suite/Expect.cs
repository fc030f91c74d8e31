using System;
using UnityEngine;

namespace Nearface.Tests
{
    internal static class Expect
    {
        public static void That(bool condition, string what)
        {
            if (!condition)
            {
                throw new InvalidOperationException($"expected {what}");
            }
        }

        public static void Equal(object expected, object actual, string what) =>
            That(Equals(expected, actual), $"{what} to be \"{expected}\", not \"{actual}\"");

        public static void Near(double expected, double actual, string what, double tolerance = 0.002) =>
            That(Math.Abs(expected - actual) <= tolerance, $"{what} to be {expected}, not {actual}");

        public static void Near(Vector3 expected, Vector3 actual, string what)
        {
            Near(expected.x, actual.x, $"x of {what}");
            Near(expected.y, actual.y, $"y of {what}");
            Near(expected.z, actual.z, $"z of {what}");
        }

        public static void Mentions(string text, string part) =>
            That(text.Contains(part, StringComparison.Ordinal), $"\"{part}\" in \"{text}\"");

        /// <summary>Takes the only error out of the log.</summary>
        public static void Logged(string part)
        {
            Equal(1, Engine.Errors.Count, "the number of logged errors");
            Mentions(Engine.Errors[0], part);
            Engine.Errors.Clear();
        }

        /// <summary>Runs the work once to warm up, and again to measure.</summary>
        public static void NoGarbage(Action work)
        {
            That(BytesAllocatedBy(() => GC.KeepAlive(new byte[1])) > 0, "the runtime to count even one small allocation");
            work();

            // .NET enlarges its own cache of casts at a moment that differs from run to run. Garbage of ours would come again.
            Equal(0L, BytesAllocatedBy(work) == 0 ? 0 : BytesAllocatedBy(work), "the bytes allocated");
        }

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        private static long BytesAllocatedBy(Action work)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            work();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
