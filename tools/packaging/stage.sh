# shellcheck shell=bash
# A scratch folder that becomes one archive. Source it after tools/common.sh.
# shellcheck source=tools/packaging/platforms.sh
source "$ROOT/tools/packaging/platforms.sh"

PACKAGING=$ROOT/tools/packaging
VERSION=$(cargo pkgid --manifest-path "$ROOT/Cargo.toml")
VERSION=${VERSION##*[#@]}
STAGE=$(mktemp -d)
trap 'rm -rf "$STAGE"' EXIT

# add_notices FOLDER CRATE_FOLDER FEATURES PLATFORM...: the terms of all that is linked in, as FOLDER/third-party.
add_notices() {
  local folder=$1/third-party crate=$2 features=$3 platform target all_targets=() rust zig
  shift 3
  mkdir "$folder"
  for platform in "$@"; do
    for target in $(rust_targets "$platform"); do
      all_targets+=("$target")
    done
    case $platform in
      linux-* | macos)
        zig=$(echo "$CACHE"/python/lib/python*/site-packages/ziglang)
        cp "$zig/LICENSE" "$folder/zig-runtime.txt"
        cp "$zig/lib/libunwind/LICENSE.TXT" "$folder/llvm-libunwind.txt"
        ;;
      windows-x64) cp /usr/share/doc/mingw-w64-common/copyright "$folder/mingw-w64-runtime.txt" ;;
    esac
  done
  rust=$(with_toolchain "$1" rustc --print sysroot)/share/doc/rust
  cp "$rust/COPYRIGHT-library.html" "$folder/rust-standard-library.html"
  python3 "$PACKAGING/notices.py" --crate "$crate" --features "$features" --targets "${all_targets[@]}" \
    --apache "$rust/licenses/Apache-2.0.txt" --out "$folder/rust-crates.txt"
}

# pack FOLDER ARCHIVE: FOLDER is under $STAGE, and keeps its name in the archive.
pack() {
  python3 "$PACKAGING/archive.py" "$STAGE/$1" "$2"
  echo "$2"
}
