#!/usr/bin/env bash
# Builds and runs the project in game/, outside the checkout, by each way of getting nearface.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../tools/common.sh"
# shellcheck source=bindings/cpp/build.sh
source "$ROOT/bindings/cpp/build.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$ROOT/bindings/cpp/tests/game" game
source_copy="$work/nearface source"
quick=(-DNEARFACE_CARGO_DIR="$CPP_CACHE/cargo" -DNEARFACE_WORLD=OFF)

# A repository of the files as they are now, committed or not.
copy_source() {
  mkdir "$source_copy"
  git -C "$ROOT" ls-files -z --cached --others --exclude-standard |
    tar -C "$ROOT" --null --ignore-failed-read -T - -cf - | tar -C "$source_copy" -xf -
  git -C "$source_copy" init -q -b main
  git -C "$source_copy" add .
  git -C "$source_copy" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm copy
}

# check_game static|shared PROGRAM...
check_game() {
  local expected=$1 program kind
  shift
  for program in "$@"; do
    "$program" || fail "$program gave a wrong answer"
    kind=static
    [[ $(readelf -d "$program") == *'[libnearface.so.1]'* ]] && kind=shared
    [ $kind = "$expected" ] || fail "$program is linked with a $kind library, not a $expected one"
  done
}

# by_cmake NAME static|shared CMAKE_OPTION...
by_cmake() {
  local name=$1 kind=$2
  shift 2
  echo "$name, $kind"
  quietly cmake -S game -B "$name-$kind" "$@"
  quietly cmake --build "$name-$kind" --parallel 2
  check_game "$kind" "$name-$kind"/game{,-c}
}

# by_pkg_config static|shared PREFIX
by_pkg_config() {
  local flags
  echo "pkg-config, $1"
  read -ra flags < <(PKG_CONFIG_PATH=$2/lib/pkgconfig pkg-config --cflags --libs 'nearface >= 1')
  cc game/game.c "${flags[@]}" -Wl,-rpath,"$2/lib" -o by-pkg-config
  check_game "$1" ./by-pkg-config
}

# install_moved PREFIX CMAKE_OPTION...: nothing is left where it was built or installed.
install_moved() {
  local prefix=$1
  shift
  quietly cmake -S "$source_copy" -B library -DCMAKE_INSTALL_PREFIX="$work/staged" \
    -DCMAKE_INSTALL_LIBDIR=lib "${quick[@]}" "$@"
  quietly cmake --build library
  quietly cmake --install library
  mv staged "$prefix"
  rm -r library
}

check_exports() {
  echo "exports"
  diff <(nm -D --defined-only --format=just-symbols "$1" | sort) \
    <(grep -v '^ *//' "$ROOT/include/nearface.h" | grep -oE '\bnf_[a-z_]+\(' | tr -d '(' | sort)
}

copy_source
by_cmake FetchContent static -G Ninja -DFROM_GIT="file://$source_copy" "${quick[@]}"
by_cmake add_subdirectory shared -DFROM_FOLDER="$source_copy" -DBUILD_SHARED_LIBS=ON "${quick[@]}"

install_moved static -DNEARFACE_SHARED=OFF
install_moved shared -DNEARFACE_SHARED=ON -DNEARFACE_WORLD=ON
check_exports shared/lib/libnearface.so
[ -z "$(git -C "$source_copy" status --porcelain --ignored)" ] || fail "a build wrote into the source tree"
rm -rf "$source_copy"
for kind in static shared; do
  by_cmake find_package $kind -DCMAKE_PREFIX_PATH="$work/$kind"
  by_pkg_config $kind "$work/$kind"
done

echo "the world's example"
cp "$ROOT/examples/world.c" .
cc -std=c99 world.c -Ishared/include -Lshared/lib -lnearface -lm -Wl,-rpath,"$work/shared/lib" -o world
quietly ./world

mkdir both
cp -a static/. shared/. both
by_cmake both-installed static -DCMAKE_PREFIX_PATH="$work/both"
by_cmake both-installed shared -DCMAKE_PREFIX_PATH="$work/both" -DNEARFACE_SHARED=ON

echo "a kind that is not installed is refused"
if cmake -S game -B refused -DCMAKE_PREFIX_PATH="$work/static" -DNEARFACE_SHARED=ON >log 2>&1; then
  fail "a shared library was found where there is none"
fi
grep -q 'no shared library' log
