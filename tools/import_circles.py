"""Fails if the modules of any folder in src/ depend on one another in a circle.

A subfolder counts as one module. A file may use what its own folder's mod.rs declares, but not what lib.rs exports.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]
INNERMOST_GROUP = re.compile(r"((?:\w+::)+)\{([^{}]*)\}")
PATH = re.compile(r"(?<![\w:])\w+(?:::(?:\w+|\*))+")
NOT_IMPORTS = re.compile(r"//[^\n]*|pub\(in [^)]*\)|#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)


def paths_in(source: str) -> Iterator[list[str]]:
    def spell_out(group: re.Match[str]) -> str:
        return ",".join(group[1] + item.strip() for item in group[2].split(",") if item.strip())

    source = NOT_IMPORTS.sub("", source)
    while INNERMOST_GROUP.search(source):
        source = INNERMOST_GROUP.sub(spell_out, source)
    return (path.split("::") for path in PATH.findall(source))


def resolve(path: list[str], module: Module, modules: set[Module]) -> Module:
    """The innermost module that a path names. One from another crate gives the module that it stands in."""
    for name in path:
        if name == "crate":
            module = ()
        elif name == "super":
            module = module[:-1]
        elif (*module, name) in modules:
            module = (*module, name)
        elif name != "self":
            break
    return module


def circles(sources: dict[Module, str]) -> Iterator[str]:
    folders: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for user, source in sources.items():
        for used in {resolve(path, user, set(sources)) for path in paths_in(source)} - {user}:
            names = zip((*user, "mod.rs"), (*used, "mod.rs"), strict=False)
            depth, (start, end) = next((depth, pair) for depth, pair in enumerate(names) if pair[0] != pair[1])
            if depth == 0 or "mod.rs" not in (start, end):
                folders[user[:depth]][end].add(start)
    for folder, users in sorted(folders.items()):
        try:
            TopologicalSorter(users).prepare()
        except CycleError as error:
            yield f"{'/'.join(('src', *folder))}: {' uses '.join(error.args[1])}"


def main() -> None:
    root = Path(__file__).resolve().parent.parent / "src"
    sources = {}
    for file in root.rglob("*.rs"):
        parts = file.relative_to(root).with_suffix("").parts
        sources[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = file.read_text(encoding="utf-8")
    if found := list(circles(sources)):
        sys.exit("\n".join(["There are import circles:", *found]))


if __name__ == "__main__":
    main()
