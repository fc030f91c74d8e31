namespace Nearface
{
    /// <summary>For the fields that the component and the Cinemachine extension both have.</summary>
    internal static class Tooltips
    {
        public const string TargetOffset =
            "From the target to the point that is kept in sight, in metres along the target's axes. " +
            "That point must be in open space: for a character whose origin is at its feet, raise it to the head.";

        public const string ShoulderOffset =
            "Moves the camera without turning it, in metres: X is to its right and Y is up. Walls push it back in.";

        public const string Obstacles = "Which colliders stop the camera.";

        public const string Settings = "How the camera behaves. The defaults need no tuning.";
    }
}
