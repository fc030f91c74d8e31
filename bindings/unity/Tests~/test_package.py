"""Checks what the editor would complain of when it imports the package."""

import json
import os
import re
import tomllib
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
PACKAGE = Path(os.environ.get("NEARFACE_UNITY_PACKAGE", SOURCE))
MANIFEST = json.loads((PACKAGE / "package.json").read_text(encoding="utf-8"))
LIBRARY_SUFFIXES = {".so", ".dll", ".dylib", ".a"}


def imported() -> set[Path]:
    """Unity skips names that start with a dot or end in a tilde."""
    paths = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*"))
    return {path for path in paths if not any(part.startswith(".") or part.endswith("~") for part in path.parts)}


class PackageTest(unittest.TestCase):
    def test_assets_and_meta_files_pair_up(self) -> None:
        assets = {path for path in imported() if path.suffix != ".meta"}
        described = {path.with_suffix("") for path in imported() - assets}
        # A checkout has the libraries' import settings, but not the libraries.
        unbuilt = {path for path in described - assets if path.suffix in LIBRARY_SUFFIXES and PACKAGE == SOURCE}
        self.assertEqual(assets, described - unbuilt)

    def test_guids_are_unique(self) -> None:
        metas = [path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.meta")]
        guids = {guid for meta in metas for guid in re.findall(r"^guid: ([0-9a-f]{32})$", meta, re.MULTILINE)}
        self.assertEqual(len(guids), len(metas))

    def test_no_platform_gets_two_libraries(self) -> None:
        platforms = []
        for path in PACKAGE.glob("Plugins/*/*.meta"):
            entries = re.findall(
                r"first:\s+(.+)\s+second:\s+enabled: 1\s+settings:((?:\n {8}.+)*)", path.read_text("utf-8")
            )
            self.assertTrue(entries, f"{path} is imported for no platform")
            platforms += [(name, *re.findall(r"OS: (\w+)", settings)) for name, settings in entries]
        self.assertTrue(platforms)
        self.assertCountEqual(platforms, set(platforms))

    def test_the_tarball_holds_what_is_imported_and_the_samples(self) -> None:
        expected = {path.parts[0] for path in imported()} | {"Samples~"}
        self.assertEqual({*MANIFEST["files"], "package.json"}, expected)
        for sample in MANIFEST["samples"]:
            self.assertTrue((PACKAGE / sample["path"]).is_dir())

    def test_the_version_is_the_cores(self) -> None:
        crate = tomllib.loads((SOURCE.parents[1] / "Cargo.toml").read_text(encoding="utf-8"))["package"]
        self.assertEqual((MANIFEST["version"], MANIFEST["license"]), (crate["version"], crate["license"]))


if __name__ == "__main__":
    unittest.main()
