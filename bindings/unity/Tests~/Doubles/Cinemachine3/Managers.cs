using System.Collections.Generic;
using UnityEngine;

namespace Unity.Cinemachine
{
    /// <summary>Its state is a blend of its children's, and its extensions see it at the last stage only.</summary>
    public abstract class CinemachineCameraManagerBase : CinemachineVirtualCameraBase, ICinemachineMixer
    {
        public CinemachineBlendDefinition DefaultBlend = new CinemachineBlendDefinition(CinemachineBlendDefinition.Styles.Linear, 0.5f);

        private readonly List<CinemachineVirtualCameraBase> children = new List<CinemachineVirtualCameraBase>();
        private readonly CinemachineBlend shown = new CinemachineBlend();
        private CameraState state = CameraState.Default;

        public override Transform Follow { get; set; }
        public override Transform LookAt { get; set; }
        public override CameraState State => state;
        public CinemachineBlend ActiveBlend => PreviousStateIsValid && shown.CamA != null ? shown : null;

        /// <summary>Null while the previous state is invalid, which it still is during the first update.</summary>
        public ICinemachineCamera LiveChild => PreviousStateIsValid ? shown.CamB : null;

        public List<CinemachineVirtualCameraBase> ChildCameras
        {
            get
            {
                GetComponentsInChildren(children);
                for (int i = children.Count - 1; i >= 0; i--)
                {
                    if (children[i].transform.parent != transform)
                    {
                        children.RemoveAt(i);
                    }
                }
                return children;
            }
        }

        public virtual bool IsLiveChild(ICinemachineCamera cam, bool dominantChildOnly = false) => shown.Uses(cam);

        /// <summary>Its own extensions hear of each child once, and of itself.</summary>
        public override void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            ChildCameras.ForEach(child => child.OnTargetObjectWarped(target, positionDelta));
            base.OnTargetObjectWarped(target, positionDelta);
        }

        public override void InternalUpdateCameraState(Vector3 worldUp, float deltaTime)
        {
            foreach (CinemachineVirtualCameraBase child in ChildCameras)
            {
                child.UpdateOnce(deltaTime);
            }
            shown.Show(ChooseCurrentCamera(worldUp, deltaTime), DefaultBlend, deltaTime);
            state = Mix();
            Extend(CinemachineCore.Stage.Finalize, ref state, deltaTime);
        }

        protected abstract CinemachineVirtualCameraBase ChooseCurrentCamera(Vector3 worldUp, float deltaTime);

        private protected virtual CameraState Mix() => shown.State;
    }

    public class CinemachineClearShot : CinemachineCameraManagerBase
    {
        protected override CinemachineVirtualCameraBase ChooseCurrentCamera(Vector3 worldUp, float deltaTime)
        {
            var best = (CinemachineVirtualCameraBase)LiveChild;
            foreach (CinemachineVirtualCameraBase child in ChildCameras)
            {
                best = best == null || child.State.ShotQuality > best.State.ShotQuality ? child : best;
            }
            return best;
        }
    }

    public class CinemachineMixingCamera : CinemachineCameraManagerBase
    {
        public const int MaxCameras = 8;

        private readonly float[] weights = { 0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f };

        public float GetWeight(CinemachineVirtualCameraBase vcam) => weights[ChildCameras.IndexOf(vcam)];

        public void SetWeight(int index, float w) => weights[index] = w;

        public override bool IsLiveChild(ICinemachineCamera cam, bool dominantChildOnly = false) =>
            cam is CinemachineVirtualCameraBase { isActiveAndEnabled: true } child && weights[ChildCameras.IndexOf(child)] > 0;

        protected override CinemachineVirtualCameraBase ChooseCurrentCamera(Vector3 worldUp, float deltaTime) => null;

        private protected override CameraState Mix()
        {
            CameraState mixed = State;
            float total = 0;
            for (int i = 0; i < ChildCameras.Count; i++)
            {
                if (IsLiveChild(ChildCameras[i]))
                {
                    total += weights[i];
                    mixed = total == weights[i] ? ChildCameras[i].State : CameraState.Lerp(mixed, ChildCameras[i].State, weights[i] / total);
                }
            }
            return mixed;
        }
    }
}
