using System;
using System.Threading;
using Nearface.Core;

namespace Nearface.Tests
{
    /// <summary>The C# layer against the real native library.</summary>
    internal static class SolverTests
    {
        private const double AtTheWall = 2.28;

        private static Settings Settings
        {
            get
            {
                Settings settings = Settings.Defaults();
                settings.Skin = Stage.Skin;
                return settings;
            }
        }

        private static Request Request => new Request
        {
            Target = new Vec3(0, 1.5, 0),
            Eye = new Vec3(0, 1.5, 4),
            Forward = new Vec3(0, 0, -1),
            Up = new Vec3(0, 1, 0),
            Lens = Lens.VerticalFov(Math.PI / 3, 16.0 / 9, 0.3),
        };

        [Test]
        private static void AWallStopsTheFaceAndIsNamed()
        {
            var wall = new FlatWall();
            Result result = CameraSolver.Solve(Settings, Request, wall);
            Expect.Near(AtTheWall, result.Eye.Z, "the eye");
            Expect.Equal(Verdict.Clear, result.Verdict, "the verdict");
            Expect.Equal(Notes.Blocked, result.Notes, "the notes");
            Expect.Equal(FlatWall.Id, result.Blocker, "the blocker");
            Expect.Equal(wall.Count, (int)result.Queries, "the query count");
        }

        [Test]
        private static void OnlyTheOfferedQueriesAreAsked()
        {
            foreach (QueryKinds offered in new[] { QueryKinds.CastRay, QueryKinds.OverlapBox })
            {
                var wall = new FlatWall { Queries = offered };
                Result result = CameraSolver.Solve(Settings, Request, wall);
                Expect.Equal(offered, wall.Asked, "the queries asked");
                Expect.Near(AtTheWall, result.Distance, "the distance");
                Expect.Equal(offered == QueryKinds.CastRay ? Verdict.Approximate : Verdict.Clear, result.Verdict, "the verdict");
            }
        }

        [Test]
        private static void AGuaranteeSavesQueries()
        {
            uint trusting = CameraSolver.Solve(Settings, Request, new FlatWall { Guarantees = PhysicsGuarantees.ExactCast }).Queries;
            Expect.That(trusting < CameraSolver.Solve(Settings, Request, new FlatWall()).Queries, "fewer queries");
        }

        [Test]
        private static void LensHelpersGiveTheFace()
        {
            Expect.Near(0.3, Lens.VerticalFov(Math.PI / 2, 2, 0.3).Top, "the top");
            Expect.Near(0.15, Lens.HorizontalFov(Math.PI / 2, 2, 0.3).Top, "the top");
            Lens flat = Lens.Orthographic(3, 2, 0.3);
            Expect.That(flat.IsOrthographic && flat.Right == 3, "an orthographic lens 6 wide");
            Expect.Mentions(Expect.Throws<NearfaceException>(() => Lens.VerticalFov(60, 1, 0.3)).Message, "not degrees");
        }

        [Test]
        private static void DefaultsScaleWithTheUnit() =>
            Expect.Near(100 * Settings.Defaults().MinDistance, Settings.Defaults(100).MinDistance, "the minimum distance");

        [Test]
        private static void BadInputNamesItsCauseAndSpoilsNothing()
        {
            using var solver = new CameraSolver();
            var wall = new FlatWall();
            Request lost = Request;
            lost.Target.X = double.NaN;
            Expect.Mentions(Expect.Throws<NearfaceException>(() => solver.Update(Settings, lost, wall, 0.1)).Message, "finite");
            Expect.Mentions(Expect.Throws<NearfaceException>(() => solver.Update(Settings, Request, wall, -1)).Message, "dt");
            Expect.Mentions(Expect.Throws<ArgumentException>(() => solver.Update(default, Request, wall, 0.1)).Message, "Settings.Defaults");
            Expect.Throws<ArgumentNullException>(() => solver.Update(Settings, Request, null, 0.1));
            Expect.Near(AtTheWall, solver.Update(Settings, Request, wall, 0.1).Distance, "the distance");
        }

        [Test]
        private static void AnExceptionInAQueryIsRethrownAfterTheCall()
        {
            foreach (QueryKinds faulty in new[] { QueryKinds.CastRay, QueryKinds.CastBox, QueryKinds.OverlapBox })
            {
                using var solver = new CameraSolver();
                var fault = new FormatException();
                var wall = new FlatWall();
                int countAtFault = 0;
                wall.OnQuery = kind =>
                {
                    if (kind == faulty)
                    {
                        countAtFault = countAtFault == 0 ? wall.Count : countAtFault;
                        throw fault;
                    }
                };
                Expect.Equal(fault, Expect.Throws<FormatException>(() => solver.Update(Settings, Request, wall, 0.1)), "the exception");
                Expect.Mentions(fault.StackTrace, nameof(FlatWall));
                Expect.Equal(countAtFault, wall.Count, "the queries made");
                solver.Reset();
                Expect.Near(AtTheWall, solver.Update(Settings, Request, new FlatWall(), 0.1).Distance, "the distance");
            }
        }

        [Test]
        private static void AQueryMayUseAnotherSolverButNotItsOwn()
        {
            using CameraSolver solver = new CameraSolver(), other = new CameraSolver();
            var nesting = new FlatWall { OnQuery = _ => other.Update(Settings, Request, new FlatWall(), 0) };
            Expect.Near(AtTheWall, solver.Update(Settings, Request, nesting, 0).Distance, "the distance");
            var reentering = new FlatWall { OnQuery = _ => solver.Reset() };
            Expect.Mentions(Expect.Throws<NearfaceException>(() => solver.Update(Settings, Request, reentering, 0)).Message, "callback");
        }

        [Test]
        private static void DisposalAndCollectionWaitForTheCallToEnd()
        {
            var solver = new CameraSolver();
            var wall = new FlatWall
            {
                OnQuery = _ =>
                {
                    solver.Dispose();
                    GC.Collect();
                    GC.WaitForPendingFinalizers();
                },
            };
            Expect.Near(AtTheWall, solver.Update(Settings, Request, wall, 0).Distance, "the distance");
            Expect.Throws<ObjectDisposedException>(solver.Reset);
            Expect.Throws<ObjectDisposedException>(() => solver.Update(Settings, Request, wall, 0));
        }

        [Test]
        private static void DebugLinesFitTheBuffer()
        {
            using var solver = new CameraSolver();
            solver.Update(Settings, Request, new FlatWall(), 0);
            solver.ShiftOrigin(new Vec3(7, 0, 0));
            var lines = new DebugLine[3];
            Expect.Equal(0, solver.GetDebugLines(Span<DebugLine>.Empty), "the lines in no room");
            Expect.Equal(2, solver.GetDebugLines(lines.AsSpan(0, 2)), "the lines written");
            Expect.That(lines[1].Kind == LineKind.Boom && lines[1].To.X == 7 && lines[1].To.Z == 4, "the shifted boom");
            Expect.That(lines[2].From.Y == 0, "the rest untouched");
        }

        [Test]
        private static void SolversRunOnSeparateThreads()
        {
            var worst = new double[4];
            var threads = new Thread[worst.Length];
            for (int i = 0; i < threads.Length; i++)
            {
                int own = i;
                threads[i] = new Thread(() =>
                {
                    using var solver = new CameraSolver();
                    var wall = new FlatWall();
                    Request request = Request;
                    request.Target.Z = -own;
                    for (int frame = 0; frame < 2000; frame++)
                    {
                        worst[own] = Math.Max(worst[own], Math.Abs(solver.Update(Settings, request, wall, 0.01).Distance - own - AtTheWall));
                    }
                });
                threads[i].Start();
            }
            for (int i = 0; i < threads.Length; i++)
            {
                threads[i].Join();
                Expect.Near(0, worst[i], "the error");
            }
        }
    }
}
