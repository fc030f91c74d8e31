"""What the Unity editor demands of a package when it imports it, and when it builds a player with it.

Each rule yields a sentence for each breach. They follow the reference source of Unity 2022.3 and Unity 6.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

# For each platform in a library's import settings: the ending of a file that it can load, and its processors.
PLATFORMS = {
    "Editor Windows": (".dll", {"x86_64"}),
    "Editor OSX": (".dylib", {"AnyCPU", "x86_64", "ARM64"}),
    "Editor Linux": (".so", {"x86_64"}),
    "Win64": (".dll", {"x86_64"}),
    "OSXUniversal": (".dylib", {"AnyCPU", "x86_64", "ARM64"}),
    "Linux64": (".so", {"x86_64"}),
    "EmbeddedLinux": (".so", {"x86_64", "ARM64"}),
    "Android": (".so", {"ARM64"}),
    "iOS": (".a", {"AnyCPU"}),
    "WebGL": (".a", {""}),
}
LIBRARY_SUFFIXES = {suffix for suffix, _ in PLATFORMS.values()}
IMPORTERS = {".cs": "Mono", ".asmdef": "AssemblyDefinition", ".md": "TextScript", ".json": "PackageManifest"}
# The editor skips a reference to an assembly that is not installed, so a misspelt one is silent.
OPTIONAL_ASSEMBLIES = {"Cinemachine", "Unity.Cinemachine"}
VERSION = r"\d+\.\d+\.\d+"


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def imported(folder: Path, pattern: str = "*") -> list[Path]:
    """Unity skips names that start with a dot or end in a tilde."""
    return [
        path
        for path in sorted(folder.rglob(pattern))
        if not any(part.startswith(".") or part.endswith("~") for part in path.relative_to(folder).parts)
    ]


def manifest_of(package: Path) -> Any:
    return json.loads(text_of(package / "package.json"))


def definitions(package: Path) -> dict[Path, Any]:
    return {path: json.loads(text_of(path)) for path in imported(package, "*.asmdef")}


def libraries(package: Path) -> dict[Path, str]:
    """Each library's import settings. A checkout has those, but not the libraries."""
    return {meta.with_suffix(""): text_of(meta) for meta in sorted(package.glob("Plugins/*/*.meta"))}


def roots(package: Path) -> list[Path]:
    """A sample is copied into the user's project, with its .meta files."""
    return [package, *(package / sample["path"] for sample in manifest_of(package)["samples"])]


def assets_have_meta_files(package: Path) -> Iterator[str]:
    """The editor cannot write into an installed package, so it ignores an asset that has no .meta file."""
    paths = {path for root in roots(package) for path in imported(root)}
    metas = {path for path in paths if path.suffix == ".meta"}
    described = {meta.with_suffix(""): text_of(meta) for meta in metas}
    yield from (f"{path.name} has no .meta file" for path in paths - metas - set(described))
    for asset, meta in described.items():
        importer = "Plugin" if asset.suffix in LIBRARY_SUFFIXES else IMPORTERS.get(asset.suffix, "")
        if not asset.exists() and (importer != "Plugin" or (package / "LICENSE.md").exists()):
            yield f"{asset.name}.meta has no asset"
        if f"{importer}Importer:" not in meta or asset.is_dir() != ("folderAsset: yes" in meta):
            yield f"{asset.name}.meta is for another kind of asset"
        if not re.search(r"^guid: [0-9a-f]{32}$", meta, re.MULTILINE):
            yield f"{asset.name}.meta has no GUID"
    guids = (guid for meta in described.values() for guid in re.findall(r"^guid: (\w+)", meta, re.MULTILINE))
    yield from (f"two assets have the GUID {guid}" for guid in repeated(guids))
    yield from (f"{path} differs from another only in case" for path in repeated(str(path).lower() for path in paths))


def assembly_names_are_free(package: Path) -> Iterator[str]:
    names = [definition["name"].lower() for definition in definitions(package).values()]
    yield from (f"two assemblies are named {name}" for name in repeated(names))
    reserved = re.compile(r"(assembly-csharp|system|unity|mscorlib|netstandard)\b")
    yield from (f"the name {name} is reserved" for name in names if reserved.match(name))
    # This holds whatever the case, and whatever platforms the library is for.
    files = {library.name.lower() for library in libraries(package)}
    yield from (f"{name}.dll is both an assembly and a plugin" for name in names if f"{name}.dll" in files)


def assembly_definitions_are_sound(package: Path) -> Iterator[str]:
    found = definitions(package)
    known = {definition["name"] for definition in found.values()} | OPTIONAL_ASSEMBLIES
    yield from (f"{folder} has two assembly definitions" for folder in repeated(str(path.parent) for path in found))
    for script in imported(package, "*.cs"):
        if not any(script.is_relative_to(path.parent) for path in found):
            yield f"{script.name} is in no assembly, so a package does not compile it"
    for path, definition in found.items():
        references, rules = definition.get("references", []), definition.get("versionDefines", [])
        if not imported(path.parent, "*.cs"):
            yield f"{path.name} has no scripts"
        if definition.get("includePlatforms") and definition.get("excludePlatforms"):
            yield f"{path.name} both includes and excludes platforms"
        yield from (f"{path.name} refers twice to {name}" for name in repeated(references))
        yield from (f"{path.name} refers to the unknown {name}" for name in set(references) - known)
        for rule in rules:
            if not re.fullmatch(rf"{VERSION}|[\[(]{VERSION},{VERSION}[\])]", rule["expression"]):
                yield f"{rule['expression']} is not a range of versions"
        for constraint in definition.get("defineConstraints", []):
            for symbol in {part.strip() for part in constraint.split("||")} - {rule["define"] for rule in rules}:
                yield f"{path.name} needs {symbol}, which nothing defines"


def each_platform_gets_one_library(package: Path) -> Iterator[str]:
    """A build stops if two files would land on one path, and silently leaves out a file of the wrong kind."""
    served = []
    wanted = re.findall(r'Library = "([a-z]\w*)"', text_of(package / "Runtime/Core/Native.cs"))
    for library, meta in libraries(package).items():
        if [library.stem.removeprefix("lib")] != wanted:
            yield f"the scripts do not ask for {library.name}"
        entries = re.findall(r"first:\s+\w+: ?(\w*)\s+second:\s+enabled: 1\s+settings:((?:\n {8}.+)*)", meta)
        if not entries:
            yield f"{library.name} is imported for no platform"
        for name, lines in entries:
            settings = dict(re.findall(r"(\w+): (\w+)", lines))
            platform = f"{name} {settings.get('OS', '')}".strip()
            suffix, processors = PLATFORMS.get(platform, ("", set()))
            if library.suffix != suffix or settings.get("CPU", "") not in processors:
                yield f"{platform or 'any platform'} cannot load {library.name} as it is set up"
            served.append(platform)
    yield from (f"{platform} gets two libraries" for platform in repeated(served))


def behaviours_can_be_attached(package: Path) -> Iterator[str]:
    """A scene names a component by its script file's GUID, so the file must say which class is meant."""
    for script in (path for root in roots(package) for path in imported(root, "*.cs")):
        behaviours = re.findall(r"(partial )?class (\w+) : (?:MonoBehaviour|CinemachineExtension)", text_of(script))
        if behaviours not in ([], [("", script.stem)]):
            yield f"{script.name} must hold one whole component, of its own name"


def stripping_keeps_what_runs(package: Path) -> Iterator[str]:
    """The linker reads link.xml only under Assets, and starts only from those packages that a scene uses."""
    yield from ("a link.xml in a package is ignored" for _ in imported(package, "link.xml"))
    for path in definitions(package):
        code = "".join(map(text_of, imported(path.parent, "*.cs")))
        if "[RuntimeInitializeOnLoadMethod" in code and "[assembly: AlwaysLinkAssembly]" not in code:
            yield f"{path.stem} has start-up code, but may be stripped whole"
        if re.search(r"System\.Reflection|\.GetType\(\)|Activator\.|SendMessage\(", code):
            yield f"{path.stem} finds code by name, which stripping may remove"


def the_manifest_is_valid(package: Path) -> Iterator[str]:
    manifest = manifest_of(package)
    forms = {
        "name": r"[a-z0-9][a-z0-9._-]{0,213}",
        "version": VERSION,
        "unity": r"[1-9]\d{3}\.\d",
        "displayName": r"[\w ]+",
        "description": r".+",
    }
    yield from (f"bad {key}" for key, form in forms.items() if not re.fullmatch(form, manifest.get(key, "")))
    for name, version in manifest["dependencies"].items():
        if not re.fullmatch(VERSION, version):
            yield f"{name} needs one version, not a range"
    if "com.unity.modules.physics" not in manifest["dependencies"]:
        yield "a project may have turned the physics module off"
    for sample in manifest["samples"]:
        if not sample["path"].startswith("Samples~/") or not (package / sample["path"]).is_dir():
            yield f"{sample['path']} is not a hidden folder of samples"
    expected = {path.relative_to(package).parts[0] for path in imported(package)} | {"Samples~"}
    yield from (f"the list of files is wrong about {name}" for name in {*manifest["files"], "package.json"} ^ expected)


RULES = [
    assets_have_meta_files,
    assembly_names_are_free,
    assembly_definitions_are_sound,
    each_platform_gets_one_library,
    behaviours_can_be_attached,
    stripping_keeps_what_runs,
    the_manifest_is_valid,
]


def breaches(package: Path) -> list[str]:
    return [breach for rule in RULES for breach in rule(package)]
