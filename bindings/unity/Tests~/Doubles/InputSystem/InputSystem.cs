using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Nearface.Tests")]

namespace UnityEngine.InputSystem
{
    public abstract class InputControl<TValue> where TValue : struct
    {
        internal TValue Value { get; set; }

        public TValue ReadValue() => Value;
    }

    public class Pointer
    {
        public Controls.DeltaControl delta { get; } = new Controls.DeltaControl();
    }

    public class Mouse : Pointer
    {
        public static Mouse current { get; internal set; }

        public Controls.ButtonControl rightButton { get; } = new Controls.ButtonControl();
        public Controls.ButtonControl middleButton { get; } = new Controls.ButtonControl();
        public Controls.DeltaControl scroll { get; } = new Controls.DeltaControl();
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class DeltaControl : InputControl<Vector2> { }

    public class ButtonControl : InputControl<float>
    {
        public bool isPressed => Value > 0;
    }
}
