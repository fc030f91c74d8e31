using System.Runtime.CompilerServices;
using UnityEngine.Scripting;

// A player whose cameras all come from asset bundles would otherwise be built without this assembly's start-up code.
[assembly: AlwaysLinkAssembly]
[assembly: InternalsVisibleTo("Nearface.Tests")]
