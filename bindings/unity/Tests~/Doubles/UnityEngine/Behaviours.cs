using System;
using System.Reflection;

namespace UnityEngine
{
    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled != value)
                {
                    isEnabled = value;
                    (this as MonoBehaviour)?.Send(value ? "OnEnable" : "OnDisable");
                }
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal int Order { get; private set; }
        internal Action FixedUpdateMessage { get; private set; }
        internal Action UpdateMessage { get; private set; }
        internal Action LateUpdateMessage { get; private set; }

        internal void Send(string message) => Receiver(message)?.Invoke();

        internal override void Attach(GameObject target)
        {
            base.Attach(target);
            Order = GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;
            FixedUpdateMessage = Receiver("FixedUpdate");
            UpdateMessage = Receiver("Update");
            LateUpdateMessage = Receiver("LateUpdate");
            Engine.Scripts.Insert(Engine.Scripts.FindLastIndex(other => other.Order <= Order) + 1, this);
            Send("Awake");
            Send("OnEnable");
        }

        internal override void TearDown()
        {
            enabled = false;
            Send("OnDestroy");
            Engine.Scripts.Remove(this);
            base.TearDown();
        }

        private Action Receiver(string message)
        {
            MethodInfo method = GetType().GetMethod(message, Engine.InstanceMembers);
            return method == null ? null : (Action)Delegate.CreateDelegate(typeof(Action), this, method);
        }
    }
}
