"""Holds the package to the editor's rules, and shows that each rule can fail."""

import os
import shutil
import tempfile
import tomllib
import unittest
from pathlib import Path

from import_rules import breaches, manifest_of, text_of

SOURCE = Path(__file__).resolve().parents[1]
PACKAGE = Path(os.environ.get("NEARFACE_UNITY_PACKAGE", SOURCE))

# Users' prefabs and assembly definitions refer to these.
RELEASED_GUIDS = {
    "Runtime/Components/NearfaceCamera.cs": "32a55930fe344606853b9e52bbd378b9",
    "Runtime/Cinemachine/CinemachineNearface.cs": "93c68418d82d401b856703603307541f",
    "Runtime/Cinemachine/Nearface.Cinemachine.asmdef": "95162e76c43e4a3390286a4e9b5d8e97",
    "Runtime/Components/Nearface.asmdef": "6703e54bed054dc693a94f500ed65f77",
    "Runtime/Core/Nearface.Core.asmdef": "fc09a0be6c1a41fe96f3d4f0d59e3db9",
    "Samples~/OrbitAndFade/OrbitCamera.cs": "4634cb8a2f104f51bc69c7d8e8bd4f9a",
    "Samples~/OrbitAndFade/CharacterFade.cs": "e69d1ba31e314145bc0874a57bbbe37f",
    "Samples~/OrbitAndFade/OccluderFade.cs": "111385c4bd1b4bc49d7c71f78eeff24a",
}

CORE = "Runtime/Core/Nearface.Core.asmdef"
EXTENSION = "Runtime/Cinemachine/Nearface.Cinemachine.asmdef"
CAMERA = "Runtime/Components/NearfaceCamera.cs"
WINDOWS = "Plugins/Windows-x64/nearface_native.dll.meta"
ARM = "Plugins/Linux-arm64/libnearface_native.so.meta"

# The complaint, a file, and a change to its text.
BAD_EDITS = [
    ("is for another kind of asset", f"{CAMERA}.meta", "MonoImporter", "DefaultImporter"),
    ("has no GUID", f"{CAMERA}.meta", "guid: ", "guid: x"),
    ("two assets have the GUID", f"{CAMERA}.meta", RELEASED_GUIDS[CAMERA], RELEASED_GUIDS[CORE]),
    ("two assemblies are named", CORE, '"name": "Nearface.Core"', '"name": "NEARFACE"'),
    ("is reserved", CORE, '"name": "Nearface.Core"', '"name": "System.Core"'),
    ("includes and excludes", CORE, "{", '{"includePlatforms": ["Editor"], "excludePlatforms": ["iOS"],'),
    ("refers twice", EXTENSION, '"Nearface.Core"', '"Nearface"'),
    ("the unknown", EXTENSION, '"Unity.Cinemachine"', '"Unity.CineMachine"'),
    ("not a range", EXTENSION, '"3.0.0"', '"[3.0.0, 4.0.0)"'),
    ("which nothing defines", EXTENSION, '"define": "', '"define": "MY_'),
    ("do not ask for", "Runtime/Core/Native.cs", "nearface_native", "nearface"),
    ("for no platform", WINDOWS, "enabled: 1", "enabled: 0"),
    ("cannot load", WINDOWS, "OS: Windows", "OS: AnyOS"),
    ("cannot load", WINDOWS, "CPU: x86_64", "CPU: None"),
    ("gets two libraries", ARM, "EmbeddedLinux: EmbeddedLinux", "Standalone: Linux64"),
    ("one whole component", CAMERA, "class NearfaceCamera", "class Camera2"),
    ("stripped whole", "Runtime/Cinemachine/AssemblyInfo.cs", "[assembly: AlwaysLinkAssembly]", ""),
    ("by name", CAMERA, "using System;", "using System.Reflection;"),
    ("bad name", "package.json", "com.nearface", "com.Nearface"),
    ("bad unity", "package.json", '"2022.3"', '"2022.3.0f1"'),
    ("not a range", "package.json", '"1.0.0"', '"^1.0.0"'),
    ("physics module", "package.json", "modules.physics", "modules.audio"),
    ("hidden folder", "package.json", "Samples~/", "Samples/"),
    ("list of files", "package.json", '"Runtime.meta",', ""),
]

# The complaint, a file, and its new name.
BAD_MOVES = [
    ("both an assembly and a plugin", WINDOWS, "Plugins/Windows-x64/nearface.dll.meta"),
    ("has no .meta file", f"{CAMERA}.meta", ".gone"),
    ("has no asset", CAMERA, ".gone"),
    ("only in case", CAMERA, "Runtime/Components/placement.cs"),
    ("in no assembly", CAMERA, "NearfaceCamera.cs"),
    ("two assembly definitions", CORE, "Runtime/Components/Core.asmdef"),
    ("has no scripts", CORE, "Plugins/Core.asmdef"),
    ("link.xml", "README.md", "Runtime/link.xml"),
]


class PackageTest(unittest.TestCase):
    def copy_of_the_source(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "package"
        return shutil.copytree(SOURCE, folder, ignore=shutil.ignore_patterns("Tests~"))

    def test_the_editor_has_nothing_to_complain_of(self):
        self.assertEqual(breaches(PACKAGE), [])

    def test_a_bad_edit_is_noticed(self):
        for complaint, name, old, new in BAD_EDITS:
            with self.subTest(complaint):
                package = self.copy_of_the_source()
                (package / name).write_text(text_of(package / name).replace(old, new), encoding="utf-8")
                self.assertIn(complaint, "\n".join(breaches(package)))

    def test_a_bad_move_is_noticed(self):
        for complaint, old, new in BAD_MOVES:
            with self.subTest(complaint):
                package = self.copy_of_the_source()
                (package / old).rename(package / new)
                self.assertIn(complaint, "\n".join(breaches(package)))

    def test_released_assets_keep_their_guids(self):
        for name, guid in RELEASED_GUIDS.items():
            self.assertIn(f"guid: {guid}", text_of(PACKAGE / f"{name}.meta"))

    def test_the_sample_replaces_its_earlier_import(self):
        """The editor finds that by these two names. With both imports in a project, every class is there twice."""
        manifest = manifest_of(PACKAGE)
        names = [manifest["displayName"], *(sample["displayName"] for sample in manifest["samples"])]
        self.assertEqual(names, ["Nearface", "Orbit and Fade"])

    def test_the_version_is_the_cores(self):
        crate = tomllib.loads(text_of(SOURCE.parents[1] / "Cargo.toml"))["package"]
        manifest = manifest_of(PACKAGE)
        self.assertEqual((manifest["version"], manifest["license"]), (crate["version"], crate["license"]))


if __name__ == "__main__":
    unittest.main()
