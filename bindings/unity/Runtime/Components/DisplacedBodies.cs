using UnityEngine;

namespace Nearface
{
    /// <summary>
    /// The Rigidbodies near a camera that physics does not have where they are drawn, as when they are interpolated.
    /// A query is made in passes: first for all other colliders, then for each of these, moved as far as the body is.
    /// </summary>
    internal sealed class DisplacedBodies
    {
        internal const int Capacity = 4;

        // Less than the skin takes up: a millimetre, and as much at 10 m from the body's centre.
        private const float LeastTravel = 0.001f;
        private const float LeastHalfAngle = 0.00005f;

        private readonly Rigidbody[] bodies = new Rigidbody[Capacity + 1];
        private readonly Shift[] shifts = new Shift[Capacity + 1];

        public DisplacedBodies() => shifts[0].Turn = Quaternion.identity;

        public int Passes { get; private set; } = 1;

        public void Clear() => Passes = 1;

        public Shift ShiftOf(int pass) => shifts[pass];

        public int PassOf(Collider collider) => Passes == 1 ? 0 : PassOf(collider.attachedRigidbody);

        public void Consider(Rigidbody body)
        {
            if (PassOf(body) != 0)
            {
                return;
            }
            Transform drawn = body.transform;
            var shift = new Shift { From = drawn.position, To = body.position, Turn = body.rotation * Quaternion.Inverse(drawn.rotation) };
            if ((shift.To - shift.From).magnitude < LeastTravel && new Vector3(shift.Turn.x, shift.Turn.y, shift.Turn.z).magnitude < LeastHalfAngle)
            {
                return;
            }

            // Lifts and doors are kinematic, and loose crates must not crowd them out.
            int pass = Passes <= Capacity ? Passes++ : body.isKinematic ? LastDynamicPass() : 0;
            if (pass != 0)
            {
                (bodies[pass], shifts[pass]) = (body, shift);
            }
        }

        private int PassOf(Rigidbody body)
        {
            int pass = Passes - 1;
            while (pass > 0 && !ReferenceEquals(bodies[pass], body))
            {
                pass--;
            }
            return pass;
        }

        private int LastDynamicPass()
        {
            int pass = Passes - 1;
            while (pass > 0 && bodies[pass].isKinematic)
            {
                pass--;
            }
            return pass;
        }

        /// <summary>From where a body is drawn to where physics has it.</summary>
        internal struct Shift
        {
            public Vector3 From;
            public Vector3 To;
            public Quaternion Turn;

            public readonly Vector3 Move(Vector3 point) => To + Turn * (point - From);
        }
    }
}
