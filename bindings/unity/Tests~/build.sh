# shellcheck shell=bash
# Builds what the Unity tests and the replay run. Source it after tools/common.sh.

TESTS=$ROOT/bindings/unity/Tests~
DOTNET=$CACHE/dotnet/dotnet
HELPERS=$CACHE/unity/helpers
NATIVE=$CACHE/unity/target/release

# build_helper SOURCE.cpp FLAG...: a shared library in $HELPERS.
build_helper() {
  local source=$TESTS/$1 library
  library=$HELPERS/lib$(basename "$1" .cpp).so
  shift
  mkdir -p "$HELPERS"
  if [ ! "$library" -nt "$source" ]; then
    g++ -std=c++17 -O2 -fPIC -shared -Wall -Wextra -Werror "$source" "$@" -Wl,--no-undefined -o "$library.$$"
    mv "$library.$$" "$library"
  fi
}

build_helpers() {
  "$ROOT/tools/install/physx"
  build_helper Doubles/PhysX/physx_queries.cpp -DNDEBUG -DPX_PHYSX_STATIC_LIB -isystem "$CACHE/physx/include" \
    "$CACHE/physx/lib/libphysx.a" -pthread -Wl,--gc-sections,--exclude-libs,ALL
}

build_native() {
  cargo build --quiet --release --lib --no-default-features --manifest-path "$ROOT/Cargo.toml" \
    --target-dir "${NATIVE%/release}"
  ln -sf libnearface.so "$NATIVE/libnearface_native.so"
}

# build_managed PACKAGE OUTPUT [--lint] [ASSEMBLY...]
build_managed() {
  "$ROOT/tools/install/dotnet"
  mkdir -p "$2"
  flock "$2" python3 "$TESTS/build.py" --dotnet "$DOTNET" --package "$1" --output "$2" "${@:3}"
}
