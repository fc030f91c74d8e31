# shellcheck shell=bash
# Unpacks an archive away from the checkout, and runs other platforms' programs. Source it after tools/common.sh.
# shellcheck source=tools/packaging/platforms.sh
source "$ROOT/tools/packaging/platforms.sh"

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
  echo "== ${1##*/}, $(($(wc -c <"$1") / 1000)) KB"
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

# use_platform PLATFORM: sets CC, CXX, LDFLAGS, CMAKE_OPTIONS, PROGRAM and EMULATOR, to build and run its programs.
# shellcheck disable=SC2034 # Read by the scripts that source this one.
use_platform() {
  export LDFLAGS='' CXXFLAGS=''
  unset CC CXX
  CMAKE_OPTIONS=(-DCMAKE_BUILD_TYPE=Debug) PROGRAM=$SCRATCH/program EMULATOR=(env)
  case $1 in
    *-arm64)
      "$ROOT/tools/install/emulators" qemu
      export CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++
      CMAKE_OPTIONS+=(-DCMAKE_SYSTEM_NAME=Linux) EMULATOR=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
      [ "$1" != android-arm64 ] || stand_in_for_android
      ;;
    windows-x64)
      "$ROOT/tools/install/emulators" wine
      export CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++
      CMAKE_OPTIONS+=(-DCMAKE_SYSTEM_NAME=Windows) PROGRAM=$SCRATCH/program.exe EMULATOR=(wine)
      wine wineboot --init >"$SCRATCH/wine.log" 2>&1 || fail "Wine did not start: $(cat "$SCRATCH/wine.log")"
      ;;
    emscripten)
      # Debian's is older than any that Unity 2022 or later has. One on PATH comes first.
      need_command emcc emscripten
      # It cannot load a separate .wasm file in a Node that has fetch.
      export CC=emcc CXX=em++ LDFLAGS="-sSINGLE_FILE -sALLOW_MEMORY_GROWTH" CXXFLAGS=-fexceptions
      CMAKE_OPTIONS+=("-DCMAKE_TOOLCHAIN_FILE=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
        -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH -DCMAKE_BUILD_TYPE=)
      PROGRAM=$SCRATCH/program.js EMULATOR=(node)
      ;;
  esac
}

# Built without the NDK, the library calls only standard C functions, so glibc's can answer under Android's names.
stand_in_for_android() {
  cp -Rs /usr/aarch64-linux-gnu "$SCRATCH/android"
  ln -sf libc.so.6 "$SCRATCH/android/lib/libc.so"
  ln -sf libm.so.6 "$SCRATCH/android/lib/libm.so"
  LDFLAGS=-Wl,-rpath-link,$SCRATCH/android/lib EMULATOR=(qemu-aarch64 -L "$SCRATCH/android")
}

# run_example SOURCE LIBRARY_FOLDER FLAG...: builds and runs one C or C++ file, on the platform in use.
run_example() {
  local compiler="${CC:-cc} $LDFLAGS"
  [[ $1 == *.c ]] || compiler="${CXX:-c++} -std=c++17 $CXXFLAGS $LDFLAGS"
  $compiler "$1" "${@:3}" -lm -o "$PROGRAM"
  WINEPATH="$2;${WINEPATH:-}" LD_LIBRARY_PATH=$2 timeout 120 "${EMULATOR[@]}" "$PROGRAM" >/dev/null
}

# link_for_macos ARGUMENT...: builds the example for both processors. Nothing here can run it.
link_for_macos() {
  local target
  for target in $(rust_targets macos); do
    "$ROOT/tools/install/cross" "$target"
    "$CROSS/$target-cc" "$ROOT/examples/minimal.c" "$@" -o "$SCRATCH/program"
  done
}

# expect_ios_symbols LIBRARY: only Apple has iOS's list of system functions, so macOS's stands in for it.
expect_ios_symbols() {
  local system unresolved
  "$ROOT/tools/install/cross"
  system=$(echo "$CACHE"/python/lib/python*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd)
  llvm nm --quiet --no-llvm-bc --extern-only --defined-only --just-symbol-name "$1" >"$SCRATCH/known"
  grep -qx _nf_camera_update "$SCRATCH/known" || fail "$1 does not define nf_camera_update"
  tr -cs '[:alnum:]_$' '\n' <"$system" >>"$SCRATCH/known"
  llvm nm --quiet --no-llvm-bc --undefined-only --just-symbol-name "$1" >"$SCRATCH/wanted"
  unresolved=$(comm -23 <(grep -v ':$' "$SCRATCH/wanted" | grep . | sort -u) <(sort -u "$SCRATCH/known"))
  [ -z "$unresolved" ] || fail "$1 has unresolved symbols: $unresolved"
}

# expect_android_library LIBRARY: the NDK gives each import a version. Any other must be on our list.
expect_android_library() {
  local unresolved
  unresolved=$(readelf --dyn-syms --wide "$1" | awk '$7 == "UND" && $5 == "GLOBAL" && $8 !~ /@LIBC/ { print $8 }' |
    sort | comm -23 - <(tr ' ' '\n' <"$ROOT/tools/packaging/android-imports.txt" | sort))
  [ -z "$unresolved" ] || fail "$1 has unresolved symbols: $unresolved"
  readelf --segments --wide "$1" | awk '$1 == "LOAD" && $NF != "0x4000" { exit 1 }' ||
    fail "$1 is not aligned for 16 KB pages"
}

is_from_ndk() {
  [[ $(readelf --sections --wide "$1") == *.note.android.ident* ]]
}
