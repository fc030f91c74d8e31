using Unity.Cinemachine;
using UnityEngine;

namespace Nearface
{
    /// <summary>Works out a camera's pivot and shoulder, which Cinemachine has baked into one position.</summary>
    internal static class RigReader
    {
        /// <summary>The framing has no target if the camera has none.</summary>
        public static Framing Read(CinemachineNearface extension, CinemachineVirtualCameraBase vcam, in CameraState state, bool hasAim)
        {
            Transform follow = vcam.Follow, lookAt = vcam.LookAt;
            bool usesLookAt = lookAt != null && (follow == null || extension.KeepInSight == KeepInSight.LookAtTarget
                || (extension.KeepInSight == KeepInSight.Automatic && IsPlainlyTheCharacter(lookAt, follow, extension)));
            Transform seen = usesLookAt ? lookAt : follow;
            if (seen == null)
            {
                return default;
            }
            var framing = new Framing
            {
                Target = follow != null ? follow : lookAt,
                SecondTarget = seen,
                Pivot = seen.position + seen.rotation * extension.TargetOffset,
            };

            (Vector3 Shoulder, float Arm)? rig = ThirdPersonRigOf(vcam);
            if (extension.TargetOffset.Equals(Vector3.zero))
            {
                // A target at the feet is raised by a composer's offset, or by a tall rig. Only the composer's height is
                // taken, since its look-ahead can put the point behind a wall. Third Person Aim replaces the point.
                float head = extension.Settings.TargetHeight, rigHeight = seen == follow ? rig?.Shoulder.y + rig?.Arm ?? 0 : 0;
                float composed = usesLookAt && !hasAim && state.HasLookAt() ? Vector3.Dot(state.ReferenceLookAt - framing.Pivot, state.ReferenceUp) : 0;
                framing.Pivot += state.ReferenceUp * Mathf.Clamp(Mathf.Max(composed, rigHeight > head / 2 ? rigHeight : 0), 0, head);
            }
            if (rig is (Vector3 shoulder, float arm))
            {
                Vector3 up = state.ReferenceUp, ahead = Vector3.Cross(follow.rotation * Vector3.right, up).normalized;
                Vector3 hand = follow.position + Vector3.Cross(up, ahead) * shoulder.x + up * shoulder.y + ahead * shoulder.z + follow.up * arm;
                framing.Shoulder = hand - framing.Pivot;

                // What is left across the view is the rig's damping.
                framing.Shake = Vector3.ProjectOnPlane(state.RawPosition - hand, follow.rotation * Vector3.forward);
            }
            return framing;
        }

        // A look-at target elsewhere is an enemy or a view, and the boom must not swing over to it.
        private static bool IsPlainlyTheCharacter(Transform lookAt, Transform follow, CinemachineNearface extension)
        {
            Vector3 offset = Quaternion.Inverse(follow.rotation) * (lookAt.position - follow.position);
            bool standsOverIt = new Vector3(offset.x, 0, offset.z).magnitude <= extension.Settings.BodyRadius
                && offset.y >= 0 && offset.y <= 2 * extension.Settings.TargetHeight;
            bool isPartOfIt = lookAt.IsChildOf(ScenePhysics.BodyOf(follow)) && offset.magnitude <= 2 * extension.Settings.TargetHeight;
            return extension.TargetOffset.Equals(Vector3.zero) && (standsOverIt || isPartOfIt);
        }

        /// <summary>Where a Third Person Follow hinges its boom, or null for any other body.</summary>
        private static (Vector3 Shoulder, float Arm)? ThirdPersonRigOf(CinemachineVirtualCameraBase vcam) =>
            vcam.GetCinemachineComponent(CinemachineCore.Stage.Body) switch
            {
                CinemachineThirdPersonFollow { IsValid: true } rig => (OnSide(rig.ShoulderOffset, rig.CameraSide), rig.VerticalArmLength),
#if !CINEMACHINE_NO_CM2_SUPPORT
#pragma warning disable CS0618 // Projects that began on Cinemachine 2 still have it.
                Cinemachine3rdPersonFollow { IsValid: true } rig => (OnSide(rig.ShoulderOffset, rig.CameraSide), rig.VerticalArmLength),
#pragma warning restore CS0618
#endif
                _ => null,
            };

        private static Vector3 OnSide(Vector3 shoulder, float side) => new Vector3(Mathf.Lerp(-shoulder.x, shoulder.x, side), shoulder.y, shoulder.z);
    }
}
