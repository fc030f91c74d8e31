"""Completes a Unity package that so far holds only its libraries and licences."""

import argparse
import json
import shutil
import uuid
from pathlib import Path

PLUGINS = "Plugins"


def meta_of(asset: Path) -> Path:
    return asset.with_name(asset.name + ".meta")


def write_text_meta(asset: Path, identity: str) -> None:
    """The GUID comes from the name, so that it is the same in every release."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, identity).hex
    importer = "folderAsset: yes\nDefaultImporter" if asset.is_dir() else "TextScriptImporter"
    text = f"fileFormatVersion: 2\nguid: {guid}\n{importer}:\n  externalObjects: {{}}\n  userData:\n"
    meta_of(asset).write_text(text, encoding="utf-8", newline="\n")


def complete(source: Path, package: Path) -> None:
    manifest = json.loads((source / "package.json").read_text(encoding="utf-8"))

    # Only the libraries that were built get their import settings: Unity warns of a .meta with no asset.
    for asset in sorted(package.rglob("*")):
        relative = asset.relative_to(package)
        if relative.parts[0] == PLUGINS:
            shutil.copy(meta_of(source / relative), meta_of(asset))
        else:
            write_text_meta(asset, f"{manifest['name']}/{relative.as_posix()}")

    for name in manifest["files"]:
        if (package / name).exists():
            continue
        if (source / name).is_dir():
            shutil.copytree(source / name, package / name, ignore=shutil.ignore_patterns(".*"))
        else:
            shutil.copy(source / name, package / name)

    manifest["files"] = sorted(path.name for path in package.iterdir())
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("package", type=Path)
    arguments = parser.parse_args()
    complete(arguments.source, arguments.package)
