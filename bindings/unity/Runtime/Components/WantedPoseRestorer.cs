using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// Takes the correction back before any other script runs. It is a hidden component of its own, because a
    /// script has one execution order, and the NearfaceCamera's is last.
    /// </summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(-NearfaceCamera.ExecutionOrder)]
    internal sealed class WantedPoseRestorer : MonoBehaviour
    {
        private void FixedUpdate() => Update();

        private void Update()
        {
            if (TryGetComponent(out NearfaceCamera nearface) && !nearface.StayPlacedInUpdate)
            {
                nearface.Restore();
            }
        }
    }
}
