# shellcheck shell=bash
# The platforms, and how to compile for each. Source it after tools/common.sh.
# "host" uses only your own Rust, so it keeps to what macOS's bash 3 and Git Bash can run.

# shellcheck disable=SC2034 # Read by the scripts that source this one.
ALL_PLATFORMS="linux-x64 linux-arm64 windows-x64 windows-x64-msvc macos android-arm64 ios emscripten"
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
    android-arm64) echo aarch64-linux-android ;;
    ios) echo aarch64-apple-ios ;;
    emscripten) echo wasm32-unknown-emscripten ;;
    *) fail "unknown platform '$1': use host, or any of $ALL_PLATFORMS" ;;
  esac
}

# builds_standard_library PLATFORM: conda-forge has none for Android, and Emscripten's needs options of our own.
builds_standard_library() {
  [[ $1 == android-arm64 || $1 == emscripten ]]
}

# aborts_on_panic PLATFORM: only the NDK has Android's unwinder. On the web, a library that unwinds would link
# only into games that use WebAssembly exceptions.
aborts_on_panic() {
  [[ $1 == emscripten || ($1 == android-arm64 && -z ${ANDROID_NDK_HOME:-}) ]]
}

# with_toolchain PLATFORM COMMAND...: COMMAND finds the platform's cargo and rustc on PATH.
with_toolchain() (
  local path=$PATH
  if [ "$1" != host ]; then
    # Panic messages name source files, and a release should not show the builder's folders.
    local remap=--remap-path-prefix
    local flags=("$remap=$ROOT=nearface" "$remap=$CACHE=cache" "$remap=${CARGO_HOME:-$HOME/.cargo}=cargo")
    if builds_standard_library "$1"; then
      export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    fi
    if aborts_on_panic "$1"; then
      flags+=(-Zunstable-options -Cpanic=immediate-abort)
    fi
    # Unity 2022 links with an Emscripten that refuses the names of later WebAssembly features.
    [ "$1" != emscripten ] || flags+=(-Ctarget-cpu=mvp)
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    export CARGO_ENCODED_RUSTFLAGS
    path=$CROSS:$PATH
  fi
  PATH=$path "${@:2}"
)

# engine_platform PLATFORM: its name in the Godot addon and the Unity package, or nothing if they have no place for it.
engine_platform() {
  [ "$1" = host ] || {
    [ "$1" = windows-x64-msvc ] || echo "$1"
    return
  }
  case $(rust_targets host) in
    *-apple-darwin) echo macos ;;
    x86_64-*-linux-gnu) echo linux-x64 ;;
    aarch64-*-linux-gnu) echo linux-arm64 ;;
    x86_64-*-windows-*) echo windows-x64 ;;
  esac
}

# has_place PACKAGE PLATFORM
has_place() {
  case $1 in
    godot) [[ $(engine_platform "$2") =~ ^(linux|windows|macos) ]] ;;
    unity) [ -n "$(engine_platform "$2")" ] ;;
    sdk) true ;;
    *) false ;;
  esac
}

# is_static_only PLATFORM: iOS and the web link libraries into the game, and a DLL takes Microsoft's libraries.
is_static_only() {
  [[ $1 == ios || $1 == emscripten || $1 == windows-x64-msvc ]]
}

# shared_library_name PLATFORM CRATE
shared_library_name() {
  case $(rust_targets "$1") in
    *-apple-*) echo "lib$2.dylib" ;;
    *-windows-*) echo "$2.dll" ;;
    *) echo "lib$2.so" ;;
  esac
}

# llvm TOOL ARGUMENT...: static libraries hold bitcode, which takes an LLVM as new as Rust's own.
llvm() {
  need_conda llvm llvm-tools=21.1.8
  "$CACHE/llvm/bin/llvm-$1" "${@:2}"
}

# join_libraries OUTPUT LIBRARY...: macOS has one library for each processor, which become one file.
join_libraries() {
  mkdir -p "$(dirname "$1")"
  if [ $# = 2 ]; then
    cp "$2" "$1"
  else
    llvm lipo -create "${@:2}" -output "$1"
  fi
}

# core_builds PLATFORM: cargo's folder. The host uses the C++ suite's, which has the same dependencies built in the
# same way. Cross builds share their build scripts, except that RUSTC_BOOTSTRAP makes cargo compile those anew.
core_builds() {
  if [ "$1" = host ]; then
    echo "$CACHE/cpp/cargo"
  elif builds_standard_library "$1"; then
    echo "$BUILDS/core-with-std"
  else
    echo "$BUILDS/core"
  fi
}
