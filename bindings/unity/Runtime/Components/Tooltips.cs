namespace Nearface
{
    /// <summary>For the fields that the component and the Cinemachine extension both have.</summary>
    internal static class Tooltips
    {
        public const string TargetOffset =
            "From the target to the point that is kept in sight, in metres along the target's axes. " +
            "For a character whose origin is at its feet, raise it to the head.";

        public const string ShoulderOffset =
            "Moves the camera without turning it, in metres: X is to its right and Y is up. Walls push it back in.";

        public const string SideLock =
            "Which shoulder to use. None lets the camera choose, if Swap Shoulders is on. In Use holds the present side, as while aiming.";

        public const string Focus = "A second thing to keep in the picture, such as a locked-on enemy. The camera does not turn toward it.";

        public const string FocusOffset = "From the focus to its middle, in metres along its axes.";

        public const string FocusRadius = "How much of the focus to keep in the picture, in metres round its middle.";

        public const string Surface = "A plane through this Transform, such as water. The camera stays on the side that its Y axis points to.";

        public const string ScaleWithTarget = "Multiply the lengths and speeds in Settings by the scale of the character's Transform.";

        public const string IgnoreTimeScale = "Keep easing at full speed when the game is paused or slowed.";

        public const string Obstacles = "Which colliders stop the camera, and which are faded instead.";

        public const string Settings = "How the camera behaves. Choose a preset: none needs tuning.";
    }
}
