using System.Runtime.CompilerServices;

// Public members are Unity's own, and the signature check holds them to its reference source.
// What only a test may do is internal, so that the package cannot come to depend on it.
[assembly: InternalsVisibleTo("Unity.Cinemachine")]
[assembly: InternalsVisibleTo("Nearface.Tests")]
[assembly: InternalsVisibleTo("Nearface.Replay")]
[assembly: InternalsVisibleTo("Nearface.Benchmark")]
