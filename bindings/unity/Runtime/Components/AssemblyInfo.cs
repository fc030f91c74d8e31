using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Nearface.Cinemachine")]
[assembly: InternalsVisibleTo("Nearface.Tests")]
