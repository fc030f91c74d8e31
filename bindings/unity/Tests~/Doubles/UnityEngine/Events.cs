using System.Collections.Generic;

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    /// <summary>Listeners are called in the order in which they were added, and there is no way to go first.</summary>
    public class UnityEvent<T0>
    {
        private readonly List<UnityAction<T0>> listeners = new List<UnityAction<T0>>();

        public void AddListener(UnityAction<T0> call) => listeners.Add(call);

        public void RemoveListener(UnityAction<T0> call) => listeners.Remove(call);

        public void Invoke(T0 arg0)
        {
            foreach (UnityAction<T0> listener in listeners)
            {
                listener(arg0);
            }
        }
    }
}
