# shellcheck shell=bash
# Builds the npm package and the programs that use it. Source it after tools/common.sh.

WEB=$ROOT/bindings/web
WASM_TARGET=wasm32-unknown-unknown
WASM=$CACHE/web/cargo/$WASM_TARGET/release/nearface.wasm
PATH=$WEB/node_modules/.bin:$PATH

# when_changed STAMP COMMAND FILE...: runs COMMAND in $WEB, unless it has succeeded on the same files.
when_changed() {
  local stamp=$WEB/$1 sum
  sum=$(cd "$WEB" && find "${@:3}" -type f -exec cksum {} + | sort | cksum)
  [ "$(cat "$stamp" 2>/dev/null)" != "$sum" ] || return 0
  (cd "$WEB" && "$2" >&2)
  mkdir -p "${stamp%/*}"
  echo "$sum" >"$stamp"
}

# Prints the folder of a Rust that has the target: your own if it does, and otherwise conda-forge's.
wasm_rust() {
  if [ -d "$(rustc --print target-libdir --target $WASM_TARGET)" ]; then
    rustc --print sysroot
  elif command -v micromamba >/dev/null; then
    "$ROOT/tools/install/rust" $WASM_TARGET
  else
    fail "Rust lacks its WebAssembly target. Run: rustup target add $WASM_TARGET"
  fi
}

# CHROMIUM may name a browser of your own.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] || need_command chromium chromium
}

install_node_modules() {
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
}

compile_wasm() {
  local rust
  rust=$(wasm_rust)
  # Callbacks are put in the function table from JavaScript.
  RUSTC=$rust/bin/rustc "$rust/bin/cargo" rustc --quiet --lib --crate-type cdylib --release --locked \
    --manifest-path "$ROOT/Cargo.toml" --target $WASM_TARGET --target-dir "$CACHE/web/cargo" \
    -- -Cstrip=symbols -Clink-arg=--export-table -Clink-arg=--growable-table \
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=/cargo" "--remap-path-prefix=$ROOT=/nearface"
  mkdir -p build
  cp "$WASM" build/nearface.wasm
}

compile_typescript() {
  rm -rf dist
  tsc --project tsconfig.package.json
  # Base64 hides repeats from gzip and Brotli, so it would make a download a fifth larger.
  printf "export const hex =\n  '%s';\n" "$(od -An -v -tx1 build/nearface.wasm | tr -d ' \n')" >dist/binary.js
  esbuild dist/global.js --bundle --minify --global-name=Nearface --outfile=dist/nearface.global.js --log-level=warning
  rm dist/global.*
}

build_steps() {
  when_changed node_modules/.stamp install_node_modules package-lock.json
  when_changed build/wasm.stamp compile_wasm "$ROOT/src" "$ROOT/Cargo.toml" "$ROOT/Cargo.lock" build.sh
  when_changed build/dist.stamp compile_typescript src build/nearface.wasm tsconfig{,.package}.json package-lock.json
}

# Leaves the package in $WEB/dist.
build_package() {
  command -v npm >/dev/null || fail "needs Node.js 20 or later, with npm"
  one_at_a_time web build_steps
}

# run_program FILE ARGUMENT...: Node 20 cannot run TypeScript, so FILE is stripped of its types first.
run_program() {
  local program=$WEB/build/${1//\//-}.$$.mjs status=0
  esbuild "$WEB/$1" --bundle --packages=external --platform=node --format=esm --outfile="$program" --log-level=warning
  node "$program" "${@:2}" || status=$?
  rm "$program"
  return $status
}

# run_tests FILE...: with a compiler that never runs in the background, so that counts of garbage repeat.
run_tests() {
  rm -rf "$WEB/build/tests"
  esbuild "$@" --bundle --packages=external --platform=node --format=esm --outdir="$WEB/build/tests" --log-level=warning
  (cd "$WEB" && node --expose-gc --no-concurrent-recompilation --min-semi-space-size=64 --max-semi-space-size=64 \
    --test --test-concurrency=1 --test-reporter=spec build/tests/*.js)
}
