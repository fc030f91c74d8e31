#!/usr/bin/env python3
# Measures what each rule and constant of the camera is worth.
"""Removes each rule and constant of the camera in turn, and prints what gets worse without it.

It builds a copy in which the constants of src/camera come from the environment. A constant with a value in OFF is a
rule that this value turns off. Any other is halved.
"""

import argparse
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "target" / "ablation"
CONSTANT = re.compile(r"^const (\w+): f64 = ([^;]+);", re.MULTILINE)
NEVER = 1e9
OFF = {
    "ahead.COURSE_MARGIN": 0, "ahead.EARLIER": 0, "bound.EARLY": 0, "bound.QUICKEST": 0,
    "choice.CROWDED_COST": 0, "choice.REACHABLE": 0, "choice.SWITCH_COST": 0,
    "choice.WORST_MOMENT": 0, "doubt.MEMORY": 0, "focus.HIDDEN_COST": 0, "focus.SAFE_AREA": NEVER,
    "forecast.LARGEST_TURN": NEVER, "forecast.TRAVEL_LEAD": 0, "hand.HELD_BACK": NEVER, "hand.TREMOR": 0,
    "inside.NEAR": 0, "lens.CALM": 0, "movers.RANGE": 0.001, "movers.WATCHED": 1,
    "prove.QUICK": NEVER, "prove.REFUSED_JUMP": NEVER, "ride.TELLING_MOVE": NEVER,
    "spot.GENTLE_PUSH": 0, "trail.BLEND_SPEED": 0, "trend.REPORT_GAP": 0,
    "trend.SHARPEST_STROKE": NEVER, "trend.STEADINESS": NEVER, "trend.STROKE_LEAD": 0, "turn.SLOW_HAND": 0,
    "zoom.LONG_MOVE": NEVER, "zoom.RELEASE_ACCELERATION": NEVER, "zoom.SLOWEST_BUMPS": 0,
}  # fmt: skip
# An update may not allocate, and Rust's own reader of the environment does.
READER = """
#[allow(unsafe_code)]
fn {getter}() -> f64 {{
    static VALUE: std::sync::OnceLock<f64> = std::sync::OnceLock::new();
    *VALUE.get_or_init(|| unsafe {{
        let text = libc::getenv(c"{key}".as_ptr());
        if text.is_null() {{ {value} }} else {{ libc::atof(text) }}
    }})
}}"""


def build() -> dict[str, float]:
    """Makes the copy, and gives each constant's name and value."""
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]
    for name in listed:
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, COPY / name)
    constants = {}
    for path in sorted((COPY / "src" / "camera").rglob("*.rs")):
        module, source = path.parent.name if path.stem == "mod" else path.stem, path.read_text()
        for name, value in CONSTANT.findall(source):
            top, _, bottom = value.partition("/")
            constants[f"{module}.{name}"] = float(top) / float(bottom or 1)
            source = re.sub(
                rf"\b{name}\b", f"get_{name.lower()}()", source.replace(f"const {name}: f64 = {value};", "@")
            )
            source = source.replace(
                "\n@", READER.format(getter=f"get_{name.lower()}", key=f"{module}.{name}", value=value)
            )
        path.write_text(source)
    subprocess.run(["cargo", "build", "--quiet", "--example=walkthrough", "--test=play"], cwd=COPY, check=True)
    return constants


def figures(environment: dict[str, str], level: list[str]) -> str:
    """Jolt, snaps, whip and distance, for classic and then for adventure."""
    command = [str(COPY / "target/debug/examples/walkthrough"), *level, "--preset=adventure"]
    printed = subprocess.run(command, cwd=COPY, env=environment, capture_output=True, text=True, check=True).stdout
    rows = [line.split() for line in printed.splitlines() if line.startswith(("nearface classic", "nearface adv"))]
    return " |".join("".join(f"{row[column]:>7}" for column in (3, 4, 5, 8)) for row in rows)


def first_failure(environment: dict[str, str]) -> str:
    command = ["cargo", "test", "--test=play"]
    with subprocess.Popen(
        command, cwd=COPY, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as tests:
        # Leaving early closes the pipe, which ends the tests.
        return next((line.split()[1] for line in tests.stdout or [] if line.endswith("FAILED\n")), "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="such as trend.STROKE_LEAD [default: all]")
    parser.add_argument("--level", type=Path, help="for the figures [default: the walkthrough's house]")
    parser.add_argument("--figures-only", action="store_true", help="leave out the laws and scenes, which are slow")
    arguments = parser.parse_args()
    constants = build()
    if unknown := {*OFF, *arguments.names} - constants.keys():
        parser.error(f"the camera has no constant {', '.join(sorted(unknown))}")
    level = [str(arguments.level.resolve())] if arguments.level else []
    print(f"{'without':<40}{'classic: jolt, snaps, whip, distance':>28} | adventure | first law or scene to fail")
    print(f"{'nothing':<40}{figures(dict(os.environ), level)}", flush=True)
    for name in arguments.names or constants:
        value = OFF.get(name, constants[name] / 2)
        environment = {**os.environ, name: str(value)}
        failure = "" if arguments.figures_only else first_failure(environment)
        print(f"{f'{name} = {value:g}':<40}{figures(environment, level)} | {failure}", flush=True)


if __name__ == "__main__":
    main()
