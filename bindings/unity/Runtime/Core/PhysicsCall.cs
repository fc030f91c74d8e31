using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Nearface.Core
{
    /// <summary>
    /// Lends an IPhysics to one native call. It lives on the caller's stack, so calls make no garbage, may nest,
    /// and share nothing between threads.
    /// </summary>
    internal unsafe struct PhysicsCall
    {
        // Native code keeps pointers to these, so they must never be collected.
        private static readonly CastRayFn CastRayDelegate = CastRay;
        private static readonly CastBoxFn CastBoxDelegate = CastBox;
        private static readonly OverlapBoxFn OverlapBoxDelegate = OverlapBox;
        private static readonly OverlapSeeThroughFn SeeThroughDelegate = OverlapSeeThrough;
        private static readonly IntPtr CastRayPointer = Marshal.GetFunctionPointerForDelegate(CastRayDelegate);
        private static readonly IntPtr CastBoxPointer = Marshal.GetFunctionPointerForDelegate(CastBoxDelegate);
        private static readonly IntPtr OverlapBoxPointer = Marshal.GetFunctionPointerForDelegate(OverlapBoxDelegate);
        private static readonly IntPtr SeeThroughPointer = Marshal.GetFunctionPointerForDelegate(SeeThroughDelegate);

        private GCHandle physics;
        private GCHandle error;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate Answer CastRayFn(IntPtr user, RayCast* ray, Hit* hit);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate Answer CastBoxFn(IntPtr user, BoxCast* cast, Hit* hit);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate Answer OverlapBoxFn(IntPtr user, OrientedBox* shape, Hit* hit);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate Answer OverlapSeeThroughFn(IntPtr user, OrientedBox* shape, ulong* colliders, uint capacity, uint* count);

        /// <summary>Updates a camera, or solves without one if it is null.</summary>
        public static Result Run(CameraHandle camera, Settings settings, Request request, IPhysics physics, double deltaTime)
        {
            if (settings.Size == 0)
            {
                throw new ArgumentException("nearface: start from Settings.Defaults(), not from an empty Settings.", nameof(settings));
            }
            QueryKinds queries = (physics ?? throw new ArgumentNullException(nameof(physics))).Queries;
            PhysicsCall call = default;
            var callbacks = new NativePhysics
            {
                Size = (uint)sizeof(NativePhysics),
                Flags = physics.Guarantees,
                User = (IntPtr)(&call),
                CastRay = (queries & QueryKinds.CastRay) != 0 ? CastRayPointer : IntPtr.Zero,
                CastBox = (queries & QueryKinds.CastBox) != 0 ? CastBoxPointer : IntPtr.Zero,
                OverlapBox = (queries & QueryKinds.OverlapBox) != 0 ? OverlapBoxPointer : IntPtr.Zero,
                OverlapSeeThrough = (queries & QueryKinds.OverlapSeeThrough) != 0 && physics is ISeeThroughPhysics ? SeeThroughPointer : IntPtr.Zero,
            };
            var result = new Result { Size = (uint)sizeof(Result) };
            request.Size = (uint)sizeof(Request);
            call.physics = GCHandle.Alloc(physics);
            int status;
            try
            {
                status = camera == null
                    ? Native.nf_solve(&settings, &request, &callbacks, &result)
                    : Native.nf_camera_update(camera, &settings, &request, &callbacks, deltaTime, &result);
            }
            finally
            {
                call.physics.Free();
            }
            if (call.error.IsAllocated)
            {
                var error = (ExceptionDispatchInfo)call.error.Target;
                call.error.Free();
                error.Throw();
            }
            NearfaceException.ThrowIfFailed(status, settings);
            return result;
        }

        [MonoPInvokeCallback(typeof(CastRayFn))]
        private static Answer CastRay(IntPtr user, RayCast* ray, Hit* hit) => Ask(user, QueryKinds.CastRay, ray, hit);

        [MonoPInvokeCallback(typeof(CastBoxFn))]
        private static Answer CastBox(IntPtr user, BoxCast* cast, Hit* hit) => Ask(user, QueryKinds.CastBox, cast, hit);

        [MonoPInvokeCallback(typeof(OverlapBoxFn))]
        private static Answer OverlapBox(IntPtr user, OrientedBox* shape, Hit* hit) => Ask(user, QueryKinds.OverlapBox, shape, hit);

        [MonoPInvokeCallback(typeof(OverlapSeeThroughFn))]
        private static Answer OverlapSeeThrough(IntPtr user, OrientedBox* shape, ulong* colliders, uint capacity, uint* count) =>
            Ask(user, QueryKinds.OverlapSeeThrough, shape, count, new Span<ulong>(colliders, (int)capacity));

        // An exception must not unwind through native frames: .NET would abort, and Mono would leave the camera busy.
        private static Answer Ask(IntPtr user, QueryKinds kind, void* query, void* reply, Span<ulong> colliders = default)
        {
            var call = (PhysicsCall*)user;
            if (call->error.IsAllocated)
            {
                return Answer.QueryFailed;
            }
            try
            {
                var physics = (IPhysics)call->physics.Target;
                return kind switch
                {
                    QueryKinds.CastRay => physics.CastRay(in *(RayCast*)query, out *(Hit*)reply),
                    QueryKinds.CastBox => physics.CastBox(in *(BoxCast*)query, out *(Hit*)reply),
                    QueryKinds.OverlapBox => physics.OverlapBox(in *(OrientedBox*)query, out *(Hit*)reply),
                    _ => ((ISeeThroughPhysics)physics).OverlapSeeThrough(in *(OrientedBox*)query, colliders, out *(int*)reply),
                };
            }
            catch (Exception error)
            {
                call->error = GCHandle.Alloc(ExceptionDispatchInfo.Capture(error));
                return Answer.QueryFailed;
            }
        }
    }
}
