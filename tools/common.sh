# shellcheck shell=bash
# Paths and installers that every script under tools/ shares. Source it; do not run it.
# Installers write to standard error only, so that a caller's standard output stays data.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${NEARFACE_CACHE:-$ROOT/.cache}
mkdir -p "$CACHE"

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local said
  said=$("$@" 2>&1) || fail "$1 failed:"$'\n'"$said"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# once NAME COMMAND...: runs COMMAND unless it has already succeeded under NAME.
# Put pinned versions in NAME, so that a new pin installs again.
once() {
  local stamp=$CACHE/$1.done
  shift
  (
    flock 9
    if [ ! -e "$stamp" ]; then
      "$@" >&2 9>&-
      touch "$stamp"
    fi
  ) 9>"$stamp.lock"
}

# one_at_a_time NAME COMMAND...: suites run side by side, and package managers cannot.
one_at_a_time() {
  (flock 8 && "${@:2}" 8>&-) 8>"$CACHE/$1.lock"
}

# need_debian PACKAGE...
need_debian() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  command -v apt-get >/dev/null || fail "needs Debian's packages: ${missing[*]}"
  # An unrelated package source that is down must not stop the install, which reports its own errors.
  one_at_a_time apt as_root apt-get update -qq >&2 || true
  one_at_a_time apt as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "${missing[@]}" >&2
}

# need_command COMMAND PACKAGE: for a tool that other systems have too, where Debian's package is only the fallback.
need_command() {
  command -v "$1" >/dev/null || need_debian "$2"
}

# need_conda FOLDER SPEC...: conda-forge packages, in $CACHE/FOLDER.
need_conda() {
  local folder=$1
  shift
  command -v micromamba >/dev/null || fail "needs micromamba on PATH, to install $*"
  once "conda-$folder-$(cksum <<<"$*" | cut -d' ' -f1)" \
    one_at_a_time conda micromamba create -q -y -p "$CACHE/$folder" --override-channels -c conda-forge "$@"
}

# vendor_crate FOLDER NAME VERSION: a crate's source, in FOLDER/vendor/NAME.
vendor_crate() {
  mkdir -p "$1/src"
  touch "$1/src/lib.rs"
  printf '[package]\nname = "source"\nedition = "2021"\n[dependencies]\n%s = "=%s"\n[workspace]\n' "$2" "$3" >"$1/Cargo.toml"
  cargo vendor --quiet --respect-source-config --manifest-path "$1/Cargo.toml" "$1/vendor" >/dev/null
}

# need_python SPEC...: PyPI packages, in a virtual environment that joins PATH.
need_python() {
  once python-venv python3 -m venv "$CACHE/python"
  once "python-$(cksum <<<"$*" | cut -d' ' -f1)" \
    one_at_a_time pip "$CACHE/python/bin/pip" install -q --disable-pip-version-check "$@"
  PATH=$CACHE/python/bin:$PATH
}

# pack_replay FOLDER LEVEL SHOTS.csv [OPTION...]: tests/support/playtest-replay/src/pack.rs says what it writes.
pack_replay() {
  cargo run --quiet --locked --manifest-path "$ROOT/Cargo.toml" --package playtest-replay \
    --target-dir "$CACHE/files" -- "$@"
}
