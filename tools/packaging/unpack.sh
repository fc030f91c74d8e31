# shellcheck shell=bash
# Unpacks an archive away from the checkout, and runs other platforms' programs. Source it after tools/common.sh.

SCRATCH=$(mktemp -d)
UNPACKED=$SCRATCH/unpacked
# Not in the checkout: a Wine prefix has a link to the root folder, which tools that walk a tree would follow.
export WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all

clean_up() {
  [ ! -d "$WINEPREFIX" ] || wineserver --wait
  rm -rf "$SCRATCH"
}
trap clean_up EXIT

unpack() {
  echo "== ${1##*/}"
  mkdir "$UNPACKED"
  case $1 in
    *.zip) python3 -m zipfile --extract "$1" "$UNPACKED" ;;
    *) tar -xzf "$1" -C "$UNPACKED" ;;
  esac
}

# expect_licences LICENCE_FILE CRATE: CRATE must be among the notices.
expect_licences() {
  local notices=${1%/*}/third-party
  cmp "$ROOT/LICENSE" "$1"
  grep -q "^$2 [0-9]" "$notices/rust-crates.txt" || fail "the notices leave out $2"
  [ -s "$notices/rust-standard-library.html" ] || fail "the notices leave out Rust's standard library"
}

# use_platform PLATFORM: sets COMPILER_PREFIX, PROGRAM and EMULATOR, to build and run its programs.
# shellcheck disable=SC2034 # Read by the scripts that source this one.
use_platform() {
  COMPILER_PREFIX='' PROGRAM=$SCRATCH/program EMULATOR=(env)
  case $1 in
    linux-arm64)
      "$ROOT/tools/install/emulators"
      COMPILER_PREFIX=aarch64-linux-gnu- EMULATOR=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
      ;;
    windows-x64)
      "$ROOT/tools/install/emulators"
      COMPILER_PREFIX=x86_64-w64-mingw32- PROGRAM=$SCRATCH/program.exe EMULATOR=(wine)
      wine wineboot --init >"$SCRATCH/wine.log" 2>&1 || fail "Wine did not start: $(cat "$SCRATCH/wine.log")"
      ;;
  esac
}

# link_for_macos ARGUMENT...: builds the example for both processors. Nothing here can run it.
link_for_macos() {
  local processor
  "$ROOT/tools/install/cross"
  for processor in aarch64 x86_64; do
    "$CACHE/cross/bin/$processor-apple-darwin-cc" "$ROOT/examples/minimal.c" "$@" -o "$SCRATCH/program"
  done
}
