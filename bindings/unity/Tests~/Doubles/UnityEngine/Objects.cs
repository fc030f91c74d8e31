using System;
using System.Collections.Generic;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    [Flags]
    public enum HideFlags
    {
        None = 0,
        HideInInspector = 2,
    }

    public class Object
    {
        private static int lastId;

        // Objects made at run time have negative ids.
        private readonly int id = --lastId;

        public string name { get; set; }
        public HideFlags hideFlags { get; set; }
        internal bool IsDestroyed { get; private set; }

        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
        public static bool operator !=(Object x, Object y) => !(x == y);

        public static void Destroy(Object obj)
        {
            if (obj != null)
            {
                obj.TearDown();
                obj.IsDestroyed = true;
            }
        }

        public override bool Equals(object obj) => ReferenceEquals(this, obj);
        public override int GetHashCode() => id;

        internal virtual void TearDown() { }

        private protected T IfAlive<T>(T value) =>
            IsDestroyed ? throw new InvalidOperationException($"This {GetType().Name} has been destroyed.") : value;

        private static Object Living(Object value) => value is null || value.IsDestroyed ? null : value;
    }

    public sealed class GameObject : Object
    {
        private int layerIndex;

        public GameObject(string name)
        {
            this.name = name;
            scene = Engine.ActiveScene;
            transform = AddComponent<Transform>();
            Engine.Objects.Add(this);
        }

        public Transform transform { get; }
        public Scene scene { get; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);

        public int layer
        {
            get => layerIndex;
            set
            {
                layerIndex = value;
                Components.ForEach(component => (component as Collider)?.Rebuild());
            }
        }

        internal List<Component> Components { get; } = new List<Component>();

        public T AddComponent<T>() where T : Component
        {
            var component = (T)Activator.CreateInstance(typeof(T), nonPublic: true);
            Components.Add(component);
            component.Attach(this);
            return component;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            Engine.Scripts.ForEach(script => script.NoticeActivity());
        }

        internal override void TearDown()
        {
            Engine.Objects.FindAll(other => other.transform.parent == transform).ForEach(Destroy);
            while (Components.Count > 0)
            {
                Destroy(Components[Components.Count - 1]);
            }
            Engine.Objects.Remove(this);
            transform.parent = null;
        }
    }

    public class Component : Object
    {
        private GameObject owner;

        public GameObject gameObject => IfAlive(owner);
        public Transform transform => gameObject.transform;

        public bool TryGetComponent<T>(out T component)
        {
            foreach (Component candidate in gameObject.Components)
            {
                if (candidate is T found)
                {
                    component = found;
                    return true;
                }
            }
            component = default;
            return false;
        }

        public void GetComponents<T>(List<T> results)
        {
            results.Clear();
            Collect(results);
        }

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            CollectBelow(results);
        }

        internal virtual void Attach(GameObject target) => owner = target;

        internal override void TearDown() => owner.Components.Remove(this);

        private void Collect<T>(List<T> results)
        {
            foreach (Component part in gameObject.Components)
            {
                if (part is T found)
                {
                    results.Add(found);
                }
            }
        }

        private void CollectBelow<T>(List<T> results)
        {
            Collect(results);
            for (int i = 0; i < transform.childCount; i++)
            {
                transform.GetChild(i).CollectBelow(results);
            }
        }
    }

    public class Transform : Component
    {
        private readonly List<Transform> children = new List<Transform>();
        private Transform above;

        public Transform parent
        {
            get => above;
            set
            {
                above?.children.Remove(this);
                (above = value)?.children.Add(this);
            }
        }

        public Transform root => parent == null ? this : parent.root;
        public int childCount => children.Count;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 lossyScale => parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;

        public Vector3 position
        {
            get => IfAlive(parent == null ? localPosition : parent.TransformPoint(localPosition));
            set => localPosition = parent == null ? value : parent.ToLocal(value);
        }

        public Quaternion rotation
        {
            get => parent == null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent == null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public Vector3 up => rotation * Vector3.up;

        public Transform GetChild(int index) => children[index];

        public Vector3 TransformPoint(Vector3 position) => this.position + rotation * Vector3.Scale(lossyScale, position);

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        public bool IsChildOf(Transform parent) =>
            IfAlive(this == parent || (this.parent != null && this.parent.IsChildOf(parent)));

        private Vector3 ToLocal(Vector3 point) =>
            Vector3.Scale(Quaternion.Inverse(rotation) * (point - position), new Vector3(1 / lossyScale.x, 1 / lossyScale.y, 1 / lossyScale.z));
    }
}
