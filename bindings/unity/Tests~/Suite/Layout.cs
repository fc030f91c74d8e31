using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    /// <summary>Writes what this runtime makes of the C# declarations, as assertions for a C compiler to hold nearface.h to.</summary>
    internal static class Layout
    {
        private static readonly (Type Type, string Name)[] Structs =
        {
            (typeof(Vec3), "nf_vec3"), (typeof(Quat), "nf_quat"), (typeof(RayCast), "nf_ray"), (typeof(OrientedBox), "nf_box"),
            (typeof(BoxCast), "nf_box_cast"), (typeof(Hit), "nf_hit"), (typeof(NativePhysics), "nf_physics"), (typeof(Lens), "nf_lens"),
            (typeof(Request), "nf_request"), (typeof(Settings), "nf_settings"), (typeof(Result), "nf_result"), (typeof(DebugLine), "nf_line"),
            (typeof(Occluder), "nf_occluder"),
        };

        private static readonly (Type Type, string Name, string Prefix)[] Enums =
        {
            (typeof(Method), "nf_method", "NF_METHOD_"), (typeof(BelowMinimum), "nf_below_minimum", "NF_BELOW_MINIMUM_"),
            (typeof(Notes), "uint32_t", "NF_NOTE_"), (typeof(PhysicsGuarantees), "uint32_t", "NF_PHYSICS_"),
            (typeof(LineKind), "nf_line_kind", "NF_LINE_"), (typeof(Verdict), "nf_verdict", "NF_"), (typeof(Answer), "nf_answer", "NF_"),
            (typeof(Preset), "nf_preset", "NF_PRESET_"), (typeof(SideLock), "nf_side_lock", "NF_SIDE_LOCK_"),
        };

        public static void WriteAssertions(string header, TextWriter output)
        {
            void Assert(string condition) => output.WriteLine($"_Static_assert({condition}, \"{condition}\");");
            void AssertType(string actual, string expected) => Assert($"__builtin_types_compatible_p(__typeof__({actual}), {expected})");

            output.WriteLine("#define const\n#include \"nearface.h\"");
            Assert($"NF_VERSION == {NativeLibraryCheck.Version}");
            Assert($"NF_MAX_DEBUG_LINES == {CameraSolver.MaxDebugLines}");
            Assert($"NF_MAX_OCCLUDERS * sizeof(nf_occluder) == {Marshal.SizeOf<Result.OccludersArray>()}");
            foreach ((Type type, string name) in Structs)
            {
                Assert($"sizeof({name}) == {Marshal.SizeOf(type)}");
                foreach (FieldInfo field in type.GetFields(Engine.InstanceMembers))
                {
                    Assert($"offsetof({name}, {SnakeCase(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
                    AssertType($"(({name} *)0)->{SnakeCase(field.Name)}", InC(field.FieldType, field.Name));
                }
            }
            foreach ((Type type, string name, string prefix) in Enums)
            {
                Assert($"sizeof({name}) == {Marshal.SizeOf(Enum.GetUnderlyingType(type))}");
                string[] members = Enum.GetNames(type).Where(member => member != "None" || !type.IsDefined(typeof(FlagsAttribute))).ToArray();
                foreach (string member in members)
                {
                    Assert($"{prefix}{SnakeCase(member).ToUpperInvariant()} == {(int)Enum.Parse(type, member)}");
                }
                if (prefix != "NF_")
                {
                    Expect.Equal(Regex.Matches(header, $"#define {prefix}").Count, members.Length, $"the members of {type.Name}");
                }
            }
            foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                AssertType($"&{function.Name}", Signature(function));
            }
            foreach (Type callback in typeof(PhysicsCall).GetNestedTypes(BindingFlags.NonPublic))
            {
                AssertType($"nf_{SnakeCase(callback.Name)}", Signature(callback.GetMethod("Invoke")));
            }
        }

        private static string Signature(MethodInfo method)
        {
            string[] parameters = method.GetParameters().Select(parameter => InC(parameter.ParameterType, parameter.Name)).ToArray();
            return $"{InC(method.ReturnType, "")} (*)({(parameters.Length > 0 ? string.Join(", ", parameters) : "void")})";
        }

        private static string InC(Type type, string name) => type.HasElementType ? InC(type.GetElementType(), name) + " *" : type.Name switch
        {
            nameof(Double) => "double",
            nameof(Int32) => "int32_t",
            nameof(UInt32) => "uint32_t",
            nameof(UInt64) => "uint64_t",
            nameof(UIntPtr) => "size_t",
            nameof(Result.OccludersArray) => $"nf_occluder[{Result.MaxOccluders}]",
            nameof(CameraHandle) => "nf_camera *",
            nameof(IntPtr) => SnakeCase(name) switch { "" => "char *", "user" => "void *", "camera" => "nf_camera *", var query => $"nf_{query}_fn" },
            _ => type.IsEnum ? Enums.Single(entry => entry.Type == type).Name : Structs.Single(entry => entry.Type == type).Name,
        };

        private static string SnakeCase(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    }
}
