using System;

namespace Cinemachine
{
    public class CinemachineClearShot : CinemachineVirtualCameraBase
    {
        private readonly CinemachineBlend shown = new CinemachineBlend();

        public CinemachineBlend ActiveBlend => shown.CamA == null ? null : shown;

        public override bool IsLiveChild(ICinemachineCamera vcam, bool dominantChildOnly = false) => shown.Uses(vcam);

        private protected override CameraState Calculate(float deltaTime)
        {
            ICinemachineCamera best = shown.CamB ?? Child(0);
            for (int i = 0; i < transform.childCount; i++)
            {
                best = Child(i).State.ShotQuality > best.State.ShotQuality ? Child(i) : best;
            }
            shown.Show(best, 0.5f, deltaTime);
            return shown.State;
        }
    }

    /// <summary>It shows its cameras in turn, and keeps its blend to itself.</summary>
    public class CinemachineBlendListCamera : CinemachineVirtualCameraBase
    {
        public Instruction[] m_Instructions = Array.Empty<Instruction>();

        private readonly CinemachineBlend shown = new CinemachineBlend();
        private (int Index, float Seconds) step;

        public override bool IsLiveChild(ICinemachineCamera vcam, bool dominantChildOnly = false) => shown.Uses(vcam);

        private protected override CameraState Calculate(float deltaTime)
        {
            bool movesOn = step.Seconds > m_Instructions[step.Index].m_Hold && step.Index + 1 < m_Instructions.Length;
            step = movesOn ? (step.Index + 1, 0) : (step.Index, step.Seconds + deltaTime);
            shown.Show(m_Instructions[step.Index].m_VirtualCamera, m_Instructions[step.Index].m_Blend.m_Time, deltaTime);
            return shown.State;
        }

        public struct Instruction
        {
            public CinemachineVirtualCameraBase m_VirtualCamera;
            public float m_Hold;
            public CinemachineBlendDefinition m_Blend;
        }
    }

    /// <summary>It never marks its previous state as valid. The double mixes two cameras.</summary>
    public class CinemachineMixingCamera : CinemachineVirtualCameraBase
    {
        private readonly float[] weights = { 0.5f, 0.5f };

        public float GetWeight(CinemachineVirtualCameraBase vcam) => weights[vcam == Child(0) ? 0 : 1];

        public void SetWeight(int index, float w) => weights[index] = w;

        public override bool IsLiveChild(ICinemachineCamera vcam, bool dominantChildOnly = false) => GetWeight((CinemachineVirtualCameraBase)vcam) > 0;

        private protected override CameraState Calculate(float deltaTime) =>
            CameraState.Lerp(Child(0).State, Child(1).State, weights[1] / (weights[0] + weights[1]));
    }
}
