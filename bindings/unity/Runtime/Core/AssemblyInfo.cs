using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Nearface.Tests")]
