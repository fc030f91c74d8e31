#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
using UnityEngine;

namespace Nearface
{
    /// <summary>Works out a camera's pivot, shoulder and focus, which Cinemachine has baked into one pose.</summary>
    internal sealed class RigReader
    {
        private readonly Character character = new Character();

        /// <summary>The framing has no target if the camera has none.</summary>
        public Framing Read(CinemachineNearface extension, CinemachineVirtualCameraBase vcam, in CameraState state, bool hasAim)
        {
            Transform follow = vcam.Follow, lookAt = vcam.LookAt, target = follow != null ? follow : lookAt;
            if (target == null)
            {
                return default;
            }
            character.Read(target, extension.Obstacles, extension.ScaleWithTarget);
            float scale = character.Scale * extension.Settings.CharacterScale, head = scale * extension.Settings.TargetHeight;
            bool hasOffset = !extension.TargetOffset.Equals(Vector3.zero);
            bool looksAway = lookAt != null && !IsTheCharacter(lookAt, target, head, scale * extension.Settings.BodyRadius);
            bool usesLookAt = lookAt != null && (follow == null || extension.KeepInSight == KeepInSight.LookAtTarget
                || (extension.KeepInSight == KeepInSight.Automatic && !hasOffset && !looksAway));
            Transform seen = usesLookAt ? lookAt : follow;
            var framing = new Framing
            {
                Target = target,
                SecondTarget = seen,
                Pivot = seen.position + seen.rotation * extension.TargetOffset,
                Scale = character.Scale,
                FocusRadius = extension.FocusRadius,
                Surface = extension.Surface,
            };

            // A composer's offset is part of the look-at point, unless Third Person Aim has replaced that point.
            Vector3? composed = lookAt != null && !hasAim && state.HasLookAt() ? state.ReferenceLookAt : null;
            if (extension.Focus != null)
            {
                framing.Focus = extension.Focus.position + extension.Focus.rotation * extension.FocusOffset;
            }
            else if (looksAway && !usesLookAt)
            {
                framing.Focus = (composed ?? lookAt.position) + lookAt.rotation * extension.FocusOffset;
            }

            (Vector3 Shoulder, float Side, float Arm)? rig = vcam.ThirdPersonFollow();
            if (!hasOffset)
            {
                // A target at the feet is raised by a composer's offset, or by a tall rig. Only the composer's height is
                // taken, since its look-ahead can put the point behind a wall.
                float rigHeight = seen == follow ? rig?.Shoulder.y + rig?.Arm ?? 0 : 0;
                float raised = usesLookAt && composed is Vector3 point ? Vector3.Dot(point - framing.Pivot, state.ReferenceUp) : 0;
                framing.Pivot += state.ReferenceUp * Mathf.Clamp(Mathf.Max(raised, rigHeight > head / 2 ? rigHeight : 0), 0, head);
            }
            if (rig is (Vector3 shoulder, float side, float arm))
            {
                Vector3 up = state.ReferenceUp, ahead = Vector3.Cross(follow.rotation * Vector3.right, up).normalized;
                Vector3 across = Vector3.Cross(up, ahead) * Mathf.Lerp(-shoulder.x, shoulder.x, side);
                Vector3 hand = follow.position + across + up * shoulder.y + ahead * shoulder.z + follow.up * arm;
                framing.Shoulder = hand - framing.Pivot;

                // What is left across the view is the rig's damping.
                framing.Shake = Vector3.ProjectOnPlane(state.RawPosition - hand, follow.rotation * Vector3.forward);
            }
            framing.BodyOffset = character.Center is Vector3 center && !(usesLookAt && looksAway) ? center - framing.Pivot : Vector3.zero;
            return framing;
        }

        // A look-at target elsewhere is an enemy or a view, and the boom must not swing over to it.
        private static bool IsTheCharacter(Transform lookAt, Transform target, float head, float radius)
        {
            Vector3 offset = Quaternion.Inverse(target.rotation) * (lookAt.position - target.position);
            bool standsOverIt = new Vector3(offset.x, 0, offset.z).magnitude <= radius && offset.y >= 0 && offset.y <= 2 * head;
            return standsOverIt || (lookAt.IsChildOf(Character.RootOf(target)) && offset.magnitude <= 2 * head);
        }
    }
}
