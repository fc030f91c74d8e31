using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace Nearface.Samples
{
    /// <summary>The mouse, from either input system. A project that allows both need not have the new one's package, so the old one comes first.</summary>
    public static class MouseInput
    {
#if ENABLE_LEGACY_INPUT_MANAGER
        // The Input Manager's mouse axes count tens of pixels.
        public static Vector2 Pixels => new Vector2(Input.GetAxis("Mouse X") * 10, Input.GetAxis("Mouse Y") * 10);
        public static float Wheel => Input.GetAxis("Mouse ScrollWheel");
        public static bool IsRightHeld => Input.GetMouseButton(1);
        public static bool IsMiddleHeld => Input.GetMouseButton(2);
#else
        public static Vector2 Pixels => Mouse.current?.delta.ReadValue() ?? default;
        public static float Wheel => Mouse.current?.scroll.ReadValue().y ?? 0;
        public static bool IsRightHeld => Mouse.current?.rightButton.isPressed ?? false;
        public static bool IsMiddleHeld => Mouse.current?.middleButton.isPressed ?? false;
#endif
    }
}
