"""Puts the code blocks of the released manuals into the small games in the folders beside this file.

A comment such as `// EXAMPLE 1.1/docs/cpp.md:29` becomes the block whose fence is on that line. A number after it
takes one paragraph of the block, counted from 1. Every block must be used somewhere, or be listed in NOT_BUILT.
"""

import argparse
import re
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
BLOCK = re.compile(r"^```(?:c|cpp|csharp|gdscript|js|rust)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
MARKER = re.compile(r"^([ \t]*)(?://|#) EXAMPLE (\S+)(?: (\d+))?$", re.MULTILINE)
# These need Unreal or Bevy, and their pages say that they have not been compiled.
NOT_BUILT = re.compile(r".*/docs/unreal\.md:\d+|1\.1/docs/rust\.md:80")


def blocks_in(releases: Path) -> dict[str, str]:
    blocks = {}
    for page in sorted(releases.rglob("*.md")):
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            blocks[f"{page.relative_to(releases).as_posix()}:{line}"] = block[1]
    return blocks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", type=Path, help="has each release's files, in a folder with its number")
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    blocks = blocks_in(options.releases)
    used: set[str] = set()

    def example(marker: re.Match[str]) -> str:
        indent, place, paragraph = marker.groups()
        code = blocks[place].split("\n\n")[int(paragraph) - 1] if paragraph else blocks[place]
        used.update(code.strip().split("\n\n"))
        return textwrap.indent(code, indent)

    for game in HERE.glob("*/*"):
        filled = options.output / game.relative_to(HERE)
        filled.parent.mkdir(parents=True, exist_ok=True)
        filled.write_text(MARKER.sub(example, game.read_text(encoding="utf-8")), encoding="utf-8")

    wanted = {place: code for place, code in blocks.items() if not NOT_BUILT.fullmatch(place)}
    if unused := [place for place, code in wanted.items() if not used.issuperset(code.strip().split("\n\n"))]:
        sys.exit(f"no game in tests/releases uses these examples: {', '.join(unused)}")
    print(f"{len(wanted)} examples are in use, and {len(blocks) - len(wanted)} are for Unreal or Bevy")


if __name__ == "__main__":
    main()
