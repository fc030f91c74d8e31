"""Writes the licence notices of the crates that are linked into a library."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
MOZILLA_NOTICE = """These crates are used unmodified, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
You may get their source code, under that licence, at the addresses listed above."""
RULE = "=" * 100


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def linked_crates(folder: Path, features: str, targets: list[str]) -> list[Crate]:
    def cargo(*arguments: str) -> str:
        command = ["cargo", *arguments, "--quiet", "--locked", "--no-default-features", "--features", features]
        return subprocess.check_output(command, cwd=folder, encoding="utf-8")

    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={name}" for name in targets))
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    metadata = json.loads(cargo("metadata", "--format-version=1", *(f"--filter-platform={name}" for name in targets)))
    return sorted(
        Crate(package["name"], package["version"], package["license"], Path(package["manifest_path"]).parent)
        for package in metadata["packages"]
        if package["source"] and (package["name"], package["version"]) in linked
    )


def notices_of(crate: Crate, apache: Path) -> list[str]:
    files = [path for path in sorted(crate.folder.iterdir()) if path.is_file() and NOTICE_FILE.match(path.name)]
    if files:
        return [path.read_text(encoding="utf-8") for path in files]
    # Some crates are published without the text.
    if "Apache-2.0" in crate.licence.split(" OR "):
        return [apache.read_text(encoding="utf-8")]
    if crate.licence == "MPL-2.0":
        return [MOZILLA_NOTICE]
    sys.exit(f"{crate} has no licence file, and notices.py has no text for {crate.licence}")


def document(crates: list[Crate], apache: Path) -> str:
    lines = ["The native libraries contain code from these Rust crates.", ""]
    users: dict[str, list[Crate]] = defaultdict(list)
    for crate in crates:
        lines.append(f"{crate} ({crate.licence}): https://crates.io/crates/{crate.name}/{crate.version}")
        for text in notices_of(crate, apache):
            users[text.strip("\n")].append(crate)
    for text, sharing in users.items():
        lines += ["", RULE, ", ".join(map(str, sharing)), RULE, text]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crate", type=Path, required=True)
    parser.add_argument("--features", required=True)
    parser.add_argument("--targets", nargs="+", required=True)
    parser.add_argument("--apache", type=Path, required=True, help="the text of the Apache License 2.0")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    found = linked_crates(options.crate, options.features, options.targets)
    options.out.write_text(document(found, options.apache), encoding="utf-8", newline="\n")
