using System.Collections.Generic;
using UnityEngine;

namespace Cinemachine
{
    public abstract class CinemachineVirtualCameraBase : MonoBehaviour, ICinemachineCamera
    {
        /// <summary>The double updates every enabled camera on every frame.</summary>
        public StandbyUpdateMode m_StandbyUpdate;

        private (Transform Follow, Transform LookAt) targets;
        private int tick = -1;

        public enum StandbyUpdateMode { Always }

        public virtual Transform Follow { get => targets.Follow != null ? targets.Follow : Parent?.Follow; set => targets.Follow = value; }
        public virtual Transform LookAt { get => targets.LookAt != null ? targets.LookAt : Parent?.LookAt; set => targets.LookAt = value; }
        public virtual CameraState State => Latest;
        public virtual bool PreviousStateIsValid { get; set; }
        public bool IsValid => this != null;
        public ICinemachineCamera ParentCamera => Parent;

        internal List<CinemachineExtension> Extensions { get; } = new List<CinemachineExtension>();

        private protected CameraState Latest { get; set; }

        private CinemachineVirtualCameraBase Parent =>
            transform.parent != null && transform.parent.TryGetComponent(out CinemachineVirtualCameraBase parent) ? parent : null;

        public virtual bool IsLiveChild(ICinemachineCamera vcam, bool dominantChildOnly = false) => false;

        /// <summary>An extension hears of this and of ForceCameraPosition only from its own camera, and is not told which one moved.</summary>
        public virtual void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            for (int i = 0; i < transform.childCount; i++)
            {
                Child(i)?.OnTargetObjectWarped(target, positionDelta);
            }
            Extensions.ForEach(extension => extension.OnTargetObjectWarped(target, positionDelta));
        }

        public virtual void ForceCameraPosition(Vector3 pos, Quaternion rot) => Extensions.ForEach(extension => extension.ForceCameraPosition(pos, rot));

        /// <summary>Children come first.</summary>
        internal void Refresh(float deltaTime)
        {
            if (this == null || tick == CinemachineCore.Tick)
            {
                return;
            }
            tick = CinemachineCore.Tick;
            for (int i = 0; i < transform.childCount; i++)
            {
                Child(i)?.Refresh(deltaTime);
            }
            CameraState state = Calculate(deltaTime);
            Extend(CinemachineCore.Stage.Finalize, ref state, deltaTime);
            Latest = state;
            PreviousStateIsValid |= this is not CinemachineMixingCamera;
        }

        protected virtual void OnEnable() => CinemachineCore.Enabled.Add(this);

        protected virtual void OnDisable() => CinemachineCore.Enabled.Remove(this);

        private protected abstract CameraState Calculate(float deltaTime);

        private protected CinemachineVirtualCameraBase Child(int index) =>
            transform.GetChild(index).TryGetComponent(out CinemachineVirtualCameraBase child) ? child : null;

        private protected void Extend(CinemachineCore.Stage stage, ref CameraState state, float deltaTime)
        {
            for (CinemachineVirtualCameraBase owner = this; owner != null; owner = owner.Parent)
            {
                for (int i = 0; i < owner.Extensions.Count; i++)
                {
                    if (owner.Extensions[i].enabled)
                    {
                        owner.Extensions[i].InvokePostPipelineStageCallback(this, stage, ref state, deltaTime);
                    }
                }
            }
        }
    }

    /// <summary>Its pipeline is on a hidden child, and it looks at nothing until it is told to.</summary>
    public class CinemachineVirtualCamera : CinemachineVirtualCameraBase
    {
        public LensSettings m_Lens = new LensSettings { FieldOfView = 40, OrthographicSize = 10, NearClipPlane = 0.1f, FarClipPlane = 5000 };

        private readonly CinemachineComponentBase[] pipeline = new CinemachineComponentBase[3];

        public CinemachineComponentBase GetCinemachineComponent(CinemachineCore.Stage stage) => pipeline[(int)stage];

        public T AddCinemachineComponent<T>() where T : CinemachineComponentBase
        {
            var hidden = new GameObject("cm");
            hidden.transform.parent = transform;
            T component = hidden.AddComponent<T>();
            pipeline[(int)component.Stage] = component;
            return component;
        }

        public override void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            transform.position += target == Follow ? positionDelta : Vector3.zero;
            base.OnTargetObjectWarped(target, positionDelta);
        }

        private protected override CameraState Calculate(float deltaTime)
        {
            m_Lens.Inherit(CinemachineCore.Brain.OutputCamera);
            var state = new CameraState { Lens = m_Lens, ReferenceUp = Vector3.up, OrientationCorrection = Quaternion.identity, ShotQuality = 1 };
            (state.RawPosition, state.RawOrientation) = (transform.position, transform.rotation);
            state.ReferenceLookAt = LookAt != null ? LookAt.position : Vector3.one * float.NaN;
            for (var stage = CinemachineCore.Stage.Body; stage < CinemachineCore.Stage.Finalize; stage++)
            {
                GetCinemachineComponent(stage)?.MutateCameraState(ref state, deltaTime);
                Extend(stage, ref state, deltaTime);
            }
            transform.SetPositionAndRotation(state.RawPosition, state.RawOrientation);
            return state;
        }
    }

    /// <summary>No manager, but its state is a blend of child rigs that its extensions see too.</summary>
    public class CinemachineFreeLook : CinemachineVirtualCameraBase
    {
        public override bool IsLiveChild(ICinemachineCamera vcam, bool dominantChildOnly = false) => true;

        private protected override CameraState Calculate(float deltaTime) => CameraState.Lerp(Child(0).State, Child(1).State, 0.5f);

        private void Awake()
        {
            foreach (string rigName in new[] { "TopRig", "MiddleRig" })
            {
                var rig = new GameObject(rigName);
                rig.transform.parent = transform;
                rig.AddComponent<CinemachineVirtualCamera>().AddCinemachineComponent<Orbit>();
            }
        }

        private sealed class Orbit : CinemachineComponentBase
        {
            public override bool IsValid => true;
            public override CinemachineCore.Stage Stage => CinemachineCore.Stage.Body;

            public override void MutateCameraState(ref CameraState curState, float deltaTime) =>
                (curState.RawPosition, curState.RawOrientation) = (VirtualCamera.Follow.position + new Vector3(0, 2.5f, -3), Quaternion.Euler(20, 0, 0));
        }
    }

    public abstract class CinemachineExternalCamera : CinemachineVirtualCameraBase { }
}
