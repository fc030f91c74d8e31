using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Text;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Replay
{
    /// <summary>Answers a job that tools/replay has packed, through the NearfaceCamera component.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            var job = new Job(arguments[0]);
            new GameObject("Level").AddComponent<MeshCollider>().sharedMesh = job.ReadLevel();
            try
            {
                Replay(job.ReadShots(), job.ReadSettings());
                return 0;
            }
            catch (InvalidDataException error)
            {
                Console.Error.WriteLine(error.Message);
                return 1;
            }
        }

        private static void Replay(Shot[] shots, NearfaceSettings settings)
        {
            var host = new GameObject("Camera");
            Camera camera = host.AddComponent<Camera>();
            Rig rig = host.AddComponent<Rig>();
            NearfaceCamera nearface = host.AddComponent<NearfaceCamera>();
            nearface.Target = new GameObject("Target").transform;
            nearface.Settings = settings;
            (rig.Camera, rig.Nearface) = (camera, nearface);

            // One untimed frame pays for compiling the code.
            rig.Shot = shots[0];
            Engine.Frame(0);
            nearface.ResetMotion();

            var csv = new StringBuilder("x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade\n");
            var clock = new Stopwatch();
            for (int i = 0; i < shots.Length; i++)
            {
                rig.Shot = shots[i];
                Physics.QueryCount = 0;
                clock.Start();
                Engine.Frame(shots[i].Seconds);
                clock.Stop();
                if (Engine.Errors.Count > 0)
                {
                    throw new InvalidDataException($"shot {i + 1}: {Engine.Errors[0]}");
                }
                Vector3 eye = host.transform.position, forward = host.transform.rotation * Vector3.forward;
                int clear = nearface.Placement.Verdict == Verdict.Clear ? 1 : 0;
                csv.AppendFormat(
                    CultureInfo.InvariantCulture, "{0:F7},{1:F7},{2:F7},{3},{4},{5},{6:F7},{7:F7},{8:F7},{9:F4}\n",
                    eye.x, eye.y, eye.z, camera.nearClipPlane, clear, Physics.QueryCount, forward.x, forward.y, forward.z, nearface.Placement.Fade);
            }
            Console.Out.Write(csv);
            Console.Error.WriteLine($"ns_per_shot={clock.Elapsed.TotalNanoseconds / shots.Length:F0}");
        }

        /// <summary>Stands for a user's orbit script.</summary>
        private sealed class Rig : MonoBehaviour
        {
            public Camera Camera { get; set; }
            public NearfaceCamera Nearface { get; set; }
            public Shot Shot { get; set; }

            private void LateUpdate()
            {
                if (Shot.Seconds == 0)
                {
                    Nearface.ResetMotion();
                }
                Nearface.Target.position = Shot.Target;

                // The files are right-handed and Unity is left-handed, so the camera's right is its -X.
                Nearface.ShoulderOffset = new Vector3(-Shot.Shoulder, 0, 0);
                transform.SetPositionAndRotation(Shot.Target - Shot.Forward * Shot.Distance, Quaternion.LookRotation(Shot.Forward));
                (Camera.nearClipPlane, Camera.fieldOfView, Camera.aspect) = (Shot.Near, Shot.FieldOfView, Shot.Aspect);
            }
        }
    }
}
