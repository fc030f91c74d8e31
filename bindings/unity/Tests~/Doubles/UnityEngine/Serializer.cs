using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>Unity's documented rules for which fields are stored.</summary>
    internal static class Serializer
    {
        /// <summary>
        /// A newly constructed object with the stored fields of another. A scene file stores public fields and
        /// those marked SerializeField; a domain reload stores the other private ones too.
        /// </summary>
        public static object Rebuild(object source, bool withPrivateFields)
        {
            object copy = Activator.CreateInstance(source.GetType(), nonPublic: true);
            foreach (FieldInfo field in Fields(source.GetType(), typeof(MonoBehaviour)))
            {
                bool isChosen = withPrivateFields || field.IsPublic || field.IsDefined(typeof(SerializeField));
                if (isChosen && !field.IsInitOnly && !field.IsNotSerialized && CanStore(field.FieldType))
                {
                    object value = field.GetValue(source);
                    if (IsInline(field.FieldType))
                    {
                        // An inline class cannot be null: it comes back as a new object.
                        value = Rebuild(value ?? Activator.CreateInstance(field.FieldType, nonPublic: true), withPrivateFields);
                    }
                    field.SetValue(copy, value);
                }
            }
            return copy;
        }

        public static void Copy(object source, object destination, Type untouchedBase)
        {
            foreach (FieldInfo field in Fields(source.GetType(), untouchedBase))
            {
                field.SetValue(destination, field.GetValue(source));
            }
        }

        private static List<FieldInfo> Fields(Type type, Type untouchedBase)
        {
            var fields = new List<FieldInfo>();
            for (; type != null && type != untouchedBase; type = type.BaseType)
            {
                fields.AddRange(type.GetFields(Engine.InstanceMembers | BindingFlags.DeclaredOnly));
            }
            return fields;
        }

        private static bool CanStore(Type type)
        {
            if (type.IsArray || (type.IsGenericType && typeof(IList).IsAssignableFrom(type)))
            {
                return CanStore(type.GetElementType() ?? type.GenericTypeArguments[0]);
            }
            return type.IsPrimitive || type.IsEnum || type == typeof(string) || IsInline(type)
                || type.Assembly == typeof(Object).Assembly || typeof(Object).IsAssignableFrom(type);
        }

        private static bool IsInline(Type type) =>
            type.IsSerializable && !type.IsEnum && !type.IsArray && !type.Namespace.StartsWith("System", StringComparison.Ordinal);
    }
}
