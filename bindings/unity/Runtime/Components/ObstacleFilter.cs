using System;
using System.Collections.Generic;
using UnityEngine;

namespace Nearface
{
    /// <summary>Which colliders stop the camera. Triggers never do.</summary>
    [Serializable]
    public sealed class ObstacleFilter
    {
        [Tooltip("The layers that stop the camera. Triggers never do.")]
        public LayerMask Layers = Physics.DefaultRaycastLayers;

        [Tooltip("Pass through the target's own colliders: all under the Character Controller that it belongs to, " +
            "or else under its Rigidbody, or else under the target itself.")]
        public bool IgnoreTarget = true;

        [Tooltip("Other colliders that the camera passes through.")]
        public List<Collider> IgnoredColliders = new List<Collider>();
    }
}
