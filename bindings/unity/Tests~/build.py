"""Compiles the Unity package as the editor would, from its .asmdef files, against the doubles."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

TESTS = Path(__file__).resolve().parent
# The double of each version of Cinemachine: its assembly, its folder, and the version that it stands for.
CINEMACHINE_2 = ("Cinemachine", "Cinemachine2", "2.10.7")
CINEMACHINE_3 = ("Unity.Cinemachine", "Cinemachine3", "3.1.7")
RUNTIME_CONFIG = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}


@dataclass(frozen=True)
class Assembly:
    name: str
    sources: list[Path]
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    is_program: bool = False
    needs_dotnet: bool = False


def scripts(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.cs"))


def admits(expression: str, version: str) -> bool:
    """For the two forms that the package uses: a least version, or a closed range."""
    least, *most, given = (tuple(map(int, text.split("."))) for text in [*re.findall(r"[\d.]+", expression), version])
    return least <= given and all(given <= limit for limit in most)


def package_assemblies(package: Path, cinemachine: tuple[str, str, str], folder: str = "") -> Iterator[Assembly]:
    """The package beside one version of Cinemachine. As in the editor, a reference to the other is skipped."""
    double, sources, version = cinemachine
    yield Assembly(folder + double, scripts(TESTS / "Doubles" / sources), ["UnityEngine"])
    for path in sorted(package.glob("Runtime/*/*.asmdef")):
        asmdef = json.loads(path.read_text(encoding="utf-8"))
        defines = [rule["define"] for rule in asmdef.get("versionDefines", []) if admits(rule["expression"], version)]
        if all(set(constraint.split(" || ")) & set(defines) for constraint in asmdef.get("defineConstraints", [])):
            named = asmdef.get("references", [])
            references = [name for name in named if name.startswith("Nearface")]
            references += [folder + double] if double in named else []
            references += [] if asmdef.get("noEngineReferences") else ["UnityEngine"]
            flags = [f"-define:{name}" for name in defines] + (["-unsafe"] if asmdef.get("allowUnsafeCode") else [])
            yield Assembly((folder if defines else "") + asmdef["name"], scripts(path.parent), references, flags)


def cinemachine_2_assemblies(package: Path) -> list[Assembly]:
    """The extension's own tests again, with the older version."""
    shipped = list(package_assemblies(package, CINEMACHINE_2, "cinemachine-2/"))
    helpers = [TESTS / f"Suite/{name}.cs" for name in ("Arena", "Expect", "Layout", "Program")]
    sources = [*scripts(TESTS / "Suite/Cinemachine"), *scripts(TESTS / "Scenes"), *helpers]
    references = ["UnityEngine", *(assembly.name for assembly in shipped)]
    flags = ["-unsafe", "-define:NEARFACE_CINEMACHINE_2"]
    return [*shipped, Assembly("cinemachine-2/Nearface.Tests", sources, references, flags, is_program=True)]


def all_assemblies(package: Path) -> dict[str, Assembly]:
    shipped = {assembly.name: assembly for assembly in package_assemblies(package, CINEMACHINE_3)}
    unity = ["UnityEngine", "Unity.InputSystem", *shipped]
    samples = Assembly(
        "Nearface.Samples", scripts(package / "Samples~"), unity, ["-define:ENABLE_LEGACY_INPUT_MANAGER"]
    )
    core = shipped["Nearface.Core"]
    scenes = scripts(TESTS / "Scenes")
    flags = ["-unsafe", "-define:NEARFACE_CINEMACHINE_3"]
    others = [
        Assembly("UnityEngine", scripts(TESTS / "Doubles/UnityEngine")),
        Assembly("Unity.InputSystem", scripts(TESTS / "Doubles/InputSystem"), ["UnityEngine"]),
        samples,
        replace(samples, name="input-system/Nearface.Samples", flags=["-define:ENABLE_INPUT_SYSTEM"]),
        replace(core, name="ios/Nearface.Core", flags=[*core.flags, "-define:UNITY_IOS"]),
        replace(core, name="web/Nearface.Core", flags=[*core.flags, "-define:UNITY_WEBGL"]),
        Assembly("Nearface.Tests", scripts(TESTS / "Suite") + scenes, [*unity, samples.name], flags, True),
        *cinemachine_2_assemblies(package),
        Assembly("Nearface.Benchmark", scripts(TESTS / "Benchmark") + scenes, unity, is_program=True),
        Assembly("Nearface.Replay", scripts(TESTS / "Replay"), unity, is_program=True, needs_dotnet=True),
        Assembly("Nearface.Signatures", scripts(TESTS / "Signatures"), is_program=True, needs_dotnet=True),
    ]
    return shipped | {assembly.name: assembly for assembly in others}


@dataclass(frozen=True)
class Compiler:
    dotnet: Path
    output: Path
    lint: bool

    def find(self, pattern: str) -> list[Path]:
        found = sorted((self.dotnet.parent / "lib/dotnet").glob(pattern))
        if not found:
            sys.exit(f"the .NET SDK has no {pattern}")
        return found

    def path(self, name: str) -> Path:
        return self.output / f"{name}.dll"

    def arguments(self, assembly: Assembly) -> list[str]:
        if assembly.needs_dotnet:
            framework = self.find("packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll")
            framework += self.find("sdk/*/Roslyn/bincore/Microsoft.CodeAnalysis*.dll")
        else:
            framework = self.find("packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll")
        arguments = ["-nologo", "-nostdlib", "-langversion:9", "-optimize", "-deterministic", "-debug:embedded"]
        arguments += ["-warn:9999", "-warnaserror", "-target:exe" if assembly.is_program else "-target:library"]
        arguments += [f"-reference:{path}" for path in [*framework, *map(self.path, assembly.references)]]
        if self.lint:
            sdk = "sdk/*/Sdks/Microsoft.NET.Sdk"
            analyzers = self.find(f"{sdk}/analyzers/Microsoft.CodeAnalysis.*NetAnalyzers.dll")
            rules = self.find(f"{sdk}/analyzers/build/config/analysislevel_8_recommended.globalconfig")
            arguments += [f"-analyzer:{path}" for path in analyzers if "VisualBasic" not in path.name]
            arguments += [f"-analyzerconfig:{path}" for path in [*rules, TESTS.parent / ".editorconfig"]]
            arguments += ["-nowarn:CA1016"]  # Unity gives assemblies no version.
        return [*arguments, *assembly.flags, f"-out:{self.path(assembly.name)}", *map(str, assembly.sources)]

    def compile(self, assembly: Assembly, references: list[Future[None]]) -> None:
        for reference in references:
            reference.result()
        target, arguments = self.path(assembly.name), self.arguments(assembly)
        stamp = target.with_suffix(".inputs")
        inputs = [*assembly.sources, *map(self.path, assembly.references), TESTS.parent / ".editorconfig"]
        state = repr((arguments, [path.stat().st_mtime_ns for path in inputs]))
        if stamp.exists() and stamp.read_text(encoding="utf-8") == state:
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        csc = self.find("sdk/*/Roslyn/bincore/csc.dll")[0]
        if subprocess.run([self.dotnet, csc, *arguments], stdout=sys.stderr, check=False).returncode:
            sys.exit(f"{assembly.name} does not compile")
        if assembly.is_program:
            target.with_suffix(".runtimeconfig.json").write_text(json.dumps(RUNTIME_CONFIG), encoding="utf-8")
        stamp.write_text(state, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dotnet", type=Path, required=True)
    parser.add_argument("--package", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--lint", action="store_true", help="run the .NET analyzers too")
    parser.add_argument("names", nargs="*", help="the assemblies to build; all by default")
    options = parser.parse_args()
    assemblies = all_assemblies(options.package)
    compiler = Compiler(options.dotnet, options.output, options.lint)
    jobs: dict[str, Future[None]] = {}

    with ThreadPoolExecutor(max_workers=3) as pool:

        def job(name: str) -> Future[None]:
            if name not in jobs:
                references = [job(reference) for reference in assemblies[name].references]
                jobs[name] = pool.submit(compiler.compile, assemblies[name], references)
            return jobs[name]

        for started in [job(name) for name in options.names or assemblies]:
            started.result()


if __name__ == "__main__":
    main()
