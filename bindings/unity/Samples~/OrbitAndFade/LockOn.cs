using UnityEngine;

namespace Nearface.Samples
{
    /// <summary>The middle mouse button makes the enemy nearest to the crosshair the camera's focus, and lets it go again.</summary>
    [RequireComponent(typeof(NearfaceCamera))]
    public sealed class LockOn : MonoBehaviour
    {
        [Tooltip("The layers of the enemies' colliders.")]
        public LayerMask Enemies;

        [Min(0), Tooltip("How far away an enemy can be chosen, in metres.")]
        public float Range = 20;

        private readonly Collider[] found = new Collider[64];
        private NearfaceCamera nearface;
        private bool wasHeld;

        private void Awake() => TryGetComponent(out nearface);

        private void Update()
        {
            if (MouseInput.IsMiddleHeld && !wasHeld)
            {
                Focus(nearface.Focus == null ? NearestTo(nearface.Placement.AimRay) : null);
            }
            wasHeld = MouseInput.IsMiddleHeld;
        }

        private Collider NearestTo(Ray crosshair)
        {
            (Collider nearest, float bestCosine) = (null, 0);
            int count = Physics.OverlapSphereNonAlloc(crosshair.origin, Range, found, Enemies, QueryTriggerInteraction.Ignore);
            for (int i = 0; i < count; i++)
            {
                float cosine = Vector3.Dot((found[i].bounds.center - crosshair.origin).normalized, crosshair.direction);
                if (cosine > bestCosine)
                {
                    (nearest, bestCosine) = (found[i], cosine);
                }
            }
            return nearest;
        }

        private void Focus(Collider enemy)
        {
            nearface.Focus = enemy != null ? enemy.transform : null;
            if (enemy != null)
            {
                nearface.FocusOffset = Quaternion.Inverse(enemy.transform.rotation) * (enemy.bounds.center - enemy.transform.position);
                nearface.FocusRadius = enemy.bounds.extents.magnitude;
            }
        }
    }
}
