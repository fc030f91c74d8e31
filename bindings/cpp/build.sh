# shellcheck shell=bash
# What the C++ suite and the replay tool share. Source it after tools/common.sh.

# A CMake build belongs to one checkout, so it stays here even when NEARFACE_CACHE is shared.
CPP_CACHE=$ROOT/.cache/cpp
mkdir -p "$CPP_CACHE"

# configure_engines FOLDER "ENGINE..." [CMAKE_OPTION...]: installs the engines, then runs CMake.
configure_engines() {
  local folder=$1 engines=$2 engine
  shift 2
  need_debian cmake ninja-build pkgconf
  for engine in $engines; do
    "$ROOT/tools/install/${engine%-f32}"
  done
  # Distribution is the only build type that the installed Jolt has.
  cmake -S "$ROOT/bindings/cpp" -B "$folder" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    -DCMAKE_BUILD_TYPE=Distribution -DENGINES="${engines// /;}" \
    -DJolt_DIR="$CACHE/jolt/lib/cmake/Jolt" -DPHYSX_DIR="$CACHE/physx" \
    -DNEARFACE_CARGO_DIR="$CPP_CACHE/cargo" "$@"
}
