"""Packs a folder as a zip or a gzipped tar, which records nothing of the builder's account."""

import argparse
import tarfile
import zipfile
from pathlib import Path


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    # A fraction of a second would need an extended header for each file.
    member.mtime = int(member.mtime)
    return member


def pack(folder: Path, archive: Path) -> None:
    # Renamed into place, so that a failure leaves the previous archive whole.
    partial = archive.with_name(archive.name + ".partial")
    if archive.suffix == ".zip":
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path in [folder, *sorted(folder.rglob("*"))]:
                zipped.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(partial, "w:gz") as tar:
            tar.add(folder, folder.name, filter=anonymous)
    partial.replace(archive)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("archive", type=Path)
    arguments = parser.parse_args()
    pack(arguments.folder, arguments.archive)
