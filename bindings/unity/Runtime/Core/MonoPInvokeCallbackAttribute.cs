using System;

namespace Nearface.Core
{
    /// <summary>IL2CPP and Mono find this by its name, so this layer needs no reference to UnityEngine's own.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
