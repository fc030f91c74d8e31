using System.Collections.Generic;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;
using UnityEngine.Events;

namespace Nearface
{
    /// <summary>Guards each Brain's own blends, which no extension is shown.</summary>
    internal static class BrainGuards
    {
        private static readonly Dictionary<CinemachineBrain, BlendGuard> Guards = new Dictionary<CinemachineBrain, BlendGuard>();
        private static readonly CameraMix Mix = new CameraMix();
        private static UnityEvent<CinemachineBrain> joined;

        /// <summary>Listeners run in the order in which they joined, so this joins before any scene's script can.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        internal static void Listen()
        {
            if (joined != CinemachineCore.CameraUpdatedEvent)
            {
                joined = CinemachineCore.CameraUpdatedEvent;
                joined.AddListener(Guard);
            }
        }

        private static void Guard(CinemachineBrain brain)
        {
            Mix.Clear();
            if (brain.ActiveBlend != null)
            {
                Mix.Add(brain.ActiveBlend, 1);
            }
            else
            {
                Mix.Add(brain.ActiveVirtualCamera, 1);
            }
            if (!Guards.TryGetValue(brain, out BlendGuard guard))
            {
                Guards.DisposeWhereDestroyed();
                guard = Guards[brain] = new BlendGuard(brain);
            }
            CameraState state = brain.DrawnState();
            Placement placement = guard.Check(Mix, state, brain, brain.IgnoresTimeScale() ? Time.unscaledDeltaTime : CinemachineCore.DeltaTime);
            if (guard.IsGuarding && !placement.Position.Equals(state.GetFinalPosition()))
            {
                brain.ControlledObject.transform.position = placement.Position;
            }
            if (guard.IsGuarding && placement.NearClipPlane != state.Lens.NearClipPlane && brain.OutputCamera != null)
            {
                brain.OutputCamera.nearClipPlane = placement.NearClipPlane;
            }
        }
    }
}
