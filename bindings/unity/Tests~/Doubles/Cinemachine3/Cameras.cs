using System;
using System.Collections.Generic;
using UnityEngine;

namespace Unity.Cinemachine
{
    public abstract class CinemachineVirtualCameraBase : MonoBehaviour, ICinemachineCamera
    {
        /// <summary>The double updates every enabled camera on every frame.</summary>
        public StandbyUpdateMode StandbyUpdate;

        private int updatedFrame = -1;

        public enum StandbyUpdateMode
        {
            Always,
        }

        public abstract Transform Follow { get; set; }
        public abstract Transform LookAt { get; set; }
        public abstract CameraState State { get; }
        public virtual bool PreviousStateIsValid { get; set; }
        public bool IsValid => this != null;

        public ICinemachineMixer ParentCamera =>
            transform.parent != null && transform.parent.TryGetComponent(out ICinemachineMixer parent) ? parent : null;

        internal static List<CinemachineVirtualCameraBase> Enabled { get; } = new List<CinemachineVirtualCameraBase>();
        internal List<CinemachineExtension> Extensions { get; } = new List<CinemachineExtension>();

        private protected CinemachineVirtualCameraBase Parent => ParentCamera as CinemachineVirtualCameraBase;

        public abstract void InternalUpdateCameraState(Vector3 worldUp, float deltaTime);

        public virtual CinemachineComponentBase GetCinemachineComponent(CinemachineCore.Stage stage)
        {
            foreach (Component part in gameObject.Components)
            {
                if (part is CinemachineComponentBase component && component.Stage == stage)
                {
                    return component;
                }
            }
            return null;
        }

        public virtual void OnTargetObjectWarped(Transform target, Vector3 positionDelta) =>
            Tell(extension => extension.OnTargetObjectWarped(this, target, positionDelta));

        /// <summary>The state counts as valid afterwards, and a parent's extensions are not told which camera it was.</summary>
        public virtual void ForceCameraPosition(Vector3 pos, Quaternion rot)
        {
            Tell(extension => extension.ForceCameraPosition(pos, rot));
            PreviousStateIsValid = true;
        }

        internal void UpdateOnce(float deltaTime)
        {
            if (this != null && updatedFrame != CinemachineBrain.Frame)
            {
                updatedFrame = CinemachineBrain.Frame;
                Transform vertical = CinemachineBrain.Current.WorldUpOverride;
                InternalUpdateCameraState(vertical != null ? vertical.up : Vector3.up, deltaTime);
                PreviousStateIsValid = true;
            }
        }

        protected virtual void OnEnable()
        {
            Enabled.Add(this);
            PreviousStateIsValid &= CinemachineCore.IsLive(this);
        }

        protected virtual void OnDisable() => Enabled.Remove(this);

        /// <summary>A camera's own extensions come first, then its parent's.</summary>
        private protected void Extend(CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            for (CinemachineVirtualCameraBase owner = this; owner != null; owner = owner.Parent)
            {
                foreach (CinemachineExtension extension in owner.Extensions)
                {
                    if (extension.enabled)
                    {
                        extension.InvokePostPipelineStageCallback(this, stage, ref state, deltaTime);
                    }
                }
            }
        }

        private void Tell(Action<CinemachineExtension> news)
        {
            Extensions.ForEach(news);
            Parent?.Tell(news);
        }
    }

    public sealed class CinemachineCamera : CinemachineVirtualCameraBase
    {
        public LensSettings Lens = LensSettings.Initial;
        public CinemachineCore.BlendHints BlendHint;

        private CameraState state = CameraState.Default;
        private Transform follow;
        private Transform lookAt;
        private bool hasOwnLookAt;

        public override CameraState State => state;

        public override Transform Follow
        {
            get => follow != null ? follow : Parent?.Follow;
            set => follow = value;
        }

        /// <summary>Until it is set, it is the tracking target.</summary>
        public override Transform LookAt
        {
            get => hasOwnLookAt ? lookAt : Follow;
            set => (lookAt, hasOwnLookAt) = (value, true);
        }

        public override void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            if (target == Follow)
            {
                state.RawPosition = transform.position += positionDelta;
            }
            base.OnTargetObjectWarped(target, positionDelta);
        }

        public override void ForceCameraPosition(Vector3 pos, Quaternion rot)
        {
            transform.SetPositionAndRotation(state.RawPosition = pos, state.RawOrientation = rot);
            base.ForceCameraPosition(pos, rot);
        }

        public override void InternalUpdateCameraState(Vector3 worldUp, float deltaTime)
        {
            Lens.Inherit(CinemachineBrain.Current.OutputCamera);
            state = CameraState.Default;
            (state.Lens, state.ReferenceUp, state.RawPosition, state.RawOrientation) = (Lens, worldUp, transform.position, transform.rotation);
            state.ReferenceLookAt = LookAt != null ? LookAt.position : state.ReferenceLookAt;
            for (var stage = CinemachineCore.Stage.Body; stage <= CinemachineCore.Stage.Finalize; stage++)
            {
                if (GetCinemachineComponent(stage) is { IsValid: true } component)
                {
                    component.MutateCameraState(ref state, deltaTime);
                }
                Extend(stage, ref state, deltaTime);
            }

            // Whatever an extension puts in the raw pose comes back on the next frame.
            transform.SetPositionAndRotation(state.RawPosition, state.RawOrientation);
        }
    }

    /// <summary>The legacy camera is no manager, but its state is a blend of child rigs that its extensions see too.</summary>
    [Obsolete("Cinemachine 2")]
    public class CinemachineFreeLook : CinemachineVirtualCameraBase, ICinemachineMixer
    {
        private CinemachineCamera[] rigs;
        private CameraState state = CameraState.Default;

        public override Transform Follow { get; set; }
        public override Transform LookAt { get; set; }
        public override CameraState State => state;

        public override void InternalUpdateCameraState(Vector3 worldUp, float deltaTime)
        {
            foreach (CinemachineCamera rig in rigs)
            {
                rig.transform.SetPositionAndRotation(Follow.position + new Vector3(0, 2.5f, -3), Quaternion.Euler(20, 0, 0));
                rig.LookAt = LookAt;
                rig.InternalUpdateCameraState(worldUp, deltaTime);
            }
            state = CameraState.Lerp(rigs[0].State, rigs[1].State, 0.5f);
            Extend(CinemachineCore.Stage.Finalize, ref state, deltaTime);
        }

        private void Awake() => rigs = new[] { NewRig("Top"), NewRig("Middle") };

        private CinemachineCamera NewRig(string rigName)
        {
            var rig = new GameObject(rigName);
            rig.transform.parent = transform;
            return rig.AddComponent<CinemachineCamera>();
        }
    }
}
