using System;
using System.Collections.Generic;
using UnityEngine;

namespace Nearface
{
    /// <summary>Which colliders stop the camera, and which are faded instead.</summary>
    [Serializable]
    public sealed class ObstacleFilter
    {
        [Tooltip("The layers that stop the camera. Triggers never do.")]
        public LayerMask Layers = Physics.DefaultRaycastLayers;

        [Tooltip("Layers that never stop the camera, such as foliage and other characters. " +
            "Their colliders are listed in the placement while they hide the target, for you to fade.")]
        public LayerMask SeeThroughLayers;

        [Tooltip("List triggers on the see-through layers too, for foliage that the character walks through.")]
        public bool SeeThroughTriggers;

        [Tooltip("Pass through the target's own colliders: all under the Character Controller that it belongs to, " +
            "or else under its Rigidbody, or else under the target itself.")]
        public bool IgnoreTarget = true;

        [Tooltip("Other colliders that the camera passes through.")]
        public List<Collider> IgnoredColliders = new List<Collider>();

        [Tooltip("Call Physics.SyncTransforms before the camera looks, so that it meets a door that a script or an animation " +
            "has moved where that door is drawn. Turn it off only if you call it yourself, or move colliders only in FixedUpdate.")]
        public bool SyncTransforms = true;

        internal int SolidLayers => Layers & ~SeeThroughLayers;
    }
}
