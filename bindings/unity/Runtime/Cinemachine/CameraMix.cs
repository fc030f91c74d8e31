using System.Collections.Generic;
using Unity.Cinemachine;
using UnityEngine;

namespace Nearface
{
    /// <summary>The cameras that a blended state is made of.</summary>
    internal sealed class CameraMix
    {
        // A camera counts from the first frame of its blend, when its weight is still 0.
        private const float LeastWeight = 1e-6f;

        private readonly List<(ServedCamera Camera, float Weight)> parts = new List<(ServedCamera, float)>(8);

        public int Count => parts.Count;

        /// <summary>The served camera with the most weight, or null if there is none.</summary>
        public ServedCamera Leader { get; private set; }

        /// <summary>Whether some camera has no extension, or no target.</summary>
        public bool HasStranger { get; private set; }

        /// <summary>Whether part of it is a frozen state, which no longer says what camera it came from.</summary>
        public bool HasSnapshot { get; private set; }

        /// <summary>The weighted mean of the served cameras' framings.</summary>
        public Framing Framing
        {
            get
            {
                Framing mean = Leader?.Framing ?? default;
                float total = 0;
                foreach ((ServedCamera camera, float weight) in parts)
                {
                    Framing part = camera.Framing;
                    total += weight;
                    mean.Pivot = Vector3.Lerp(mean.Pivot, part.Pivot, weight / total);
                    mean.Shoulder = Vector3.Lerp(mean.Shoulder, part.Shoulder, weight / total);
                    mean.Shake = Vector3.Lerp(mean.Shake, part.Shake, weight / total);
                    mean.SecondTarget = part.Target != mean.Target ? part.Target : mean.SecondTarget;
                }
                return mean;
            }
        }

        private float LeaderWeight { get; set; }

        public ServedCamera this[int index] => parts[index].Camera;

        public void Clear()
        {
            parts.Clear();
            (Leader, LeaderWeight, HasStranger, HasSnapshot) = (null, 0, false, false);
        }

        public void Add(CinemachineBlend blend, float weight)
        {
            Add(blend.CamA, weight * (1 - blend.BlendWeight));
            Add(blend.CamB, weight * blend.BlendWeight);
        }

        public void Add(ICinemachineCamera camera, float weight)
        {
            if (camera == null || !camera.IsValid)
            {
                return;
            }
            if (camera is NestedBlendSource nested)
            {
                Add(nested.Blend, weight);
            }
            else if (camera is not CinemachineVirtualCameraBase vcam)
            {
                HasSnapshot = true;
            }
            else if (CinemachineNearface.Find(vcam) is ServedCamera served)
            {
                Add(served, Mathf.Max(weight, LeastWeight));
            }
            else if (vcam is CinemachineCameraManagerBase manager)
            {
                AddChildren(manager, weight);
            }
            else
            {
                HasStranger = true;
            }
        }

        public void AddChildren(CinemachineCameraManagerBase manager, float weight)
        {
            var mixer = manager as CinemachineMixingCamera;
            if (mixer is null && manager.ActiveBlend != null)
            {
                Add(manager.ActiveBlend, weight);
                return;
            }

            // LiveChild would do for a manager, but it is null during the first update.
            List<CinemachineVirtualCameraBase> children = manager.ChildCameras;
            float total = 0;
            for (int i = 0; i < children.Count; i++)
            {
                total += manager.IsLiveChild(children[i]) ? WeightOf(i, mixer) : 0;
            }
            for (int i = 0; i < children.Count; i++)
            {
                if (manager.IsLiveChild(children[i]))
                {
                    Add(children[i], weight * WeightOf(i, mixer) / total);
                }
            }
        }

        private static float WeightOf(int child, CinemachineMixingCamera mixer) => mixer is null ? 1 : mixer.GetWeight(child);

        private void Add(ServedCamera served, float weight)
        {
            if (served.Framing.Target == null)
            {
                HasStranger = true;
                return;
            }
            parts.Add((served, weight));
            if (weight > LeaderWeight)
            {
                (Leader, LeaderWeight) = (served, weight);
            }
        }
    }
}
