using UnityEngine;

namespace Nearface.Samples
{
    /// <summary>Fades the target when the camera comes close. Put it beside a Nearface Camera or a Cinemachine Nearface.</summary>
    [DefaultExecutionOrder(NearfaceCamera.ExecutionOrder + 1)]
    public sealed class CharacterFade : MonoBehaviour
    {
        [SerializeField, Tooltip("The root of the character's renderers. Empty means the camera's target.")]
        private Transform character = null;

        [SerializeField, Range(0, 1), Tooltip("The fade above which only the character's shadow is drawn.")]
        private float hideAbove = 0.5f;

        private readonly Fader fader = new Fader();

        private void LateUpdate()
        {
            if (TryGetComponent(out IPlacementSource nearface))
            {
                fader.Fade(character != null ? character : nearface.Placement.Target, nearface.Placement.Fade);
            }
            fader.Apply(hideAbove);
        }

        private void OnDisable() => fader.Apply(hideAbove);
    }
}
