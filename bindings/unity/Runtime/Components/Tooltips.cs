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

        public const string Obstacles = "Which colliders stop the camera, and which are faded instead.";

        public const string Settings = "How the camera behaves. Choose a preset: none needs tuning.";
    }
}
