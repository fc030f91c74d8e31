using UnityEngine;

namespace Nearface.Samples
{
    /// <summary>
    /// Fades the renderers under each see-through collider that hides the target. Put it beside a Nearface Camera or a
    /// Cinemachine Nearface, and set See Through Layers there.
    /// </summary>
    [DefaultExecutionOrder(NearfaceCamera.ExecutionOrder + 1)]
    public sealed class OccluderFade : MonoBehaviour
    {
        [SerializeField, Range(0, 1), Tooltip("The fade above which only an occluder's shadow is drawn. With transparent materials, use 1.")]
        private float hideAbove = 0.5f;

        private readonly Fader fader = new Fader();

        private void LateUpdate()
        {
            if (TryGetComponent(out IPlacementSource nearface))
            {
                foreach (FadingCollider occluder in nearface.Placement.Occluders)
                {
                    fader.Fade(occluder.Collider, occluder.Fade);
                }
            }
            fader.Apply(hideAbove);
        }

        private void OnDisable() => fader.Apply(hideAbove);
    }
}
