using System;
using System.Collections.Generic;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    internal static class Lookups
    {
        /// <summary>The nearest enabled extension of this kind, on a camera or on a manager above it, or null.</summary>
        public static T FindExtension<T>(this CinemachineVirtualCameraBase vcam) where T : CinemachineExtension
        {
            for (; vcam != null; vcam = vcam.ParentCamera as CinemachineVirtualCameraBase)
            {
                if (vcam.TryGetComponent(out T extension) && extension.enabled)
                {
                    return extension;
                }
            }
            return null;
        }

        /// <summary>Cinemachine tells nobody when a camera or a Brain is destroyed.</summary>
        public static void DisposeWhereDestroyed<TKey, TValue>(this Dictionary<TKey, TValue> entries)
            where TKey : Component
            where TValue : IDisposable
        {
            foreach (TKey key in new List<TKey>(entries.Keys))
            {
                if (key == null && entries.Remove(key, out TValue value))
                {
                    value.Dispose();
                }
            }
        }
    }
}
