using System.Collections.Generic;
#if NEARFACE_CINEMACHINE_2
using Cinemachine;
#else
using Unity.Cinemachine;
#endif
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

        /// <summary>The weight of any frozen state or hidden blend, which does not say what cameras it came from.</summary>
        public float SnapshotWeight { get; private set; }

        public bool HasSnapshot => SnapshotWeight > 0;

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
                    mean.Add(part.Minus(mean), weight / total);
                    mean.SecondTarget = part.Target != mean.Target ? part.Target : mean.SecondTarget;

                    // A blend to a camera under the water has to cross its surface.
                    mean.Surface = part.Surface == mean.Surface ? mean.Surface : null;
                }
                return mean;
            }
        }

        private float LeaderWeight { get; set; }

        public ServedCamera this[int index] => parts[index].Camera;

        public void Clear()
        {
            parts.Clear();
            (Leader, LeaderWeight, HasStranger, SnapshotWeight) = (null, 0, false, 0);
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
            var vcam = camera as CinemachineVirtualCameraBase;
            if (CinemachineNearface.Find(vcam) is ServedCamera served)
            {
                Add(served, Mathf.Max(weight, LeastWeight));
            }
            else if (camera.IsManager())
            {
                AddChildren(vcam, camera.State.RawPosition, weight);
            }
            else if (camera.VisibleBlend() is CinemachineBlend nested)
            {
                Add(nested, weight);
            }
            else if (vcam is null)
            {
                SnapshotWeight += Mathf.Max(weight, LeastWeight);
            }
            else
            {
                HasStranger = true;
            }
        }

        /// <summary>Adds what a manager is made of, given the raw position that it has blended.</summary>
        public void AddChildren(CinemachineVirtualCameraBase manager, Vector3 position, float weight)
        {
            if (manager.VisibleBlend() is CinemachineBlend blend)
            {
                Add(blend, weight);
                return;
            }
            float total = 0;
            for (int i = 0; i < manager.transform.childCount; i++)
            {
                total += LiveChild(manager, i) is CinemachineVirtualCameraBase child ? WeightOf(child, manager, position) : 0;
            }
            for (int i = 0; i < manager.transform.childCount; i++)
            {
                if (LiveChild(manager, i) is CinemachineVirtualCameraBase child)
                {
                    Add(child, weight * WeightOf(child, manager, position) / total);
                }
            }
        }

        private static CinemachineVirtualCameraBase LiveChild(CinemachineVirtualCameraBase manager, int index) =>
            manager.transform.GetChild(index).TryGetComponent(out CinemachineVirtualCameraBase child) && manager.Shows(child) ? child : null;

        // Where a blend is hidden, nearness stands for weight. For two cameras and a straight way, it is exact.
        private static float WeightOf(CinemachineVirtualCameraBase child, CinemachineVirtualCameraBase manager, Vector3 position) =>
            manager is CinemachineMixingCamera mixer ? mixer.GetWeight(child) : 1 / ((child.State.RawPosition - position).magnitude + LeastWeight);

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
