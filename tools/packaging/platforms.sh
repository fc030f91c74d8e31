# shellcheck shell=bash
# The platforms, and how to compile for each. Source it after tools/common.sh.
# "host" uses only your own Rust, so it keeps to what macOS's bash 3 and Git Bash can run.

# shellcheck disable=SC2034 # Read by the scripts that source this one.
ALL_PLATFORMS="linux-x64 linux-arm64 windows-x64 windows-x64-msvc macos"
CROSS=$CACHE/cross/bin
BUILDS=$CACHE/package

# rust_targets PLATFORM
rust_targets() {
  case $1 in
    host) rustc --print host-tuple ;;
    linux-x64) echo x86_64-unknown-linux-gnu ;;
    linux-arm64) echo aarch64-unknown-linux-gnu ;;
    windows-x64) echo x86_64-pc-windows-gnu ;;
    windows-x64-msvc) echo x86_64-pc-windows-msvc ;;
    macos) echo aarch64-apple-darwin x86_64-apple-darwin ;;
    *) fail "unknown platform '$1': use host, or any of $ALL_PLATFORMS" ;;
  esac
}

# with_toolchain PLATFORM COMMAND...: COMMAND finds the platform's cargo and rustc on PATH.
with_toolchain() {
  if [ "$1" = host ]; then
    "${@:2}"
  else
    # Panic messages name source files, and a release should not show the builder's folders.
    local remap=--remap-path-prefix separator=$'\x1f'
    local flags="$remap=$ROOT=nearface$separator$remap=$CACHE=cache$separator$remap=${CARGO_HOME:-$HOME/.cargo}=cargo"
    PATH=$CROSS:$PATH CARGO_ENCODED_RUSTFLAGS=$flags "${@:2}"
  fi
}

# engine_platform PLATFORM: the place that its library takes in the Godot addon and the Unity package.
engine_platform() {
  local targets
  targets=$(rust_targets "$1")
  case $targets in
    *-apple-darwin) echo macos ;;
    x86_64-*-linux-gnu) echo linux-x64 ;;
    aarch64-*-linux-gnu) echo linux-arm64 ;;
    x86_64-*-windows-*) echo windows-x64 ;;
    *) fail "the Godot addon and the Unity package have no place for $targets: use --packages sdk" ;;
  esac
}

# shared_library_name PLATFORM CRATE
shared_library_name() {
  case $(rust_targets "$1") in
    *-apple-*) echo "lib$2.dylib" ;;
    *-windows-*) echo "$2.dll" ;;
    *) echo "lib$2.so" ;;
  esac
}

# join_libraries OUTPUT LIBRARY...: macOS has one library for each processor, which become one file.
join_libraries() {
  mkdir -p "$(dirname "$1")"
  if [ $# = 2 ]; then
    cp "$2" "$1"
  else
    # Static libraries hold bitcode, which takes an LLVM as new as Rust's own.
    need_conda llvm llvm-tools=21.1.8
    "$CACHE/llvm/bin/llvm-lipo" -create "${@:2}" -output "$1"
  fi
}

# core_builds PLATFORM: cargo's folder. The cross builds share their build scripts in one, and the host
# uses the C++ suite's, which has the same dependencies built in the same way.
core_builds() {
  if [ "$1" = host ]; then echo "$CACHE/cpp/cargo"; else echo "$BUILDS/core"; fi
}
