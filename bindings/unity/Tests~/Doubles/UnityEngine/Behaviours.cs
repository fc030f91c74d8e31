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
                isEnabled = value;
                NoticeActivity();
            }
        }

        public bool isActiveAndEnabled { get; private set; }

        /// <summary>Deactivating an object sends OnDisable, but leaves `enabled` as it was.</summary>
        internal void NoticeActivity()
        {
            if (isActiveAndEnabled != (isEnabled && gameObject.activeInHierarchy))
            {
                isActiveAndEnabled = !isActiveAndEnabled;
                (this as MonoBehaviour)?.Send(isActiveAndEnabled ? "OnEnable" : "OnDisable");
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal int Order { get; private set; }
        internal Action FixedUpdateMessage { get; private set; }
        internal Action MouseMessage { get; private set; }
        internal Action UpdateMessage { get; private set; }
        internal Action LateUpdateMessage { get; private set; }

        internal void Send(string message) => Receiver(message)?.Invoke();

        internal override void Attach(GameObject target)
        {
            base.Attach(target);
            Order = GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;
            FixedUpdateMessage = Receiver("FixedUpdate");
            MouseMessage = Receiver("OnMouseOver");
            UpdateMessage = Receiver("Update");
            LateUpdateMessage = Receiver("LateUpdate");
            Engine.Scripts.Insert(Engine.Scripts.FindLastIndex(other => other.Order <= Order) + 1, this);
            Send("Awake");
            NoticeActivity();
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
