# shellcheck shell=bash
# Runs Godot on a scratch copy of the project, so that runs with different settings can overlap.
# Source it after tools/common.sh.

BINDING=$ROOT/bindings/godot
STAGE=$(mktemp -d)
trap 'rm -rf "$STAGE"' EXIT

stage_project() {
  "$ROOT/tools/install/godot"
  "$BINDING/build" >&2
  cp -R "$BINDING"/project/{project.godot,addons,demo,measure,tests} "$STAGE"
  # The editor writes this list. Without it, Godot loads no extension.
  mkdir "$STAGE/.godot"
  echo res://addons/nearface/nearface.gdextension >"$STAGE/.godot/extension_list.cfg"
}

# use_physics godot-physics|godot-jolt [SETTING=VALUE...]: settings are those under "physics/".
use_physics() {
  local engine
  case $1 in
    godot-physics) engine=GodotPhysics3D ;;
    godot-jolt) engine="Jolt Physics" ;;
    *) fail "unknown physics engine '$1': use godot-physics or godot-jolt" ;;
  esac
  printf '%s\n' '[physics]' "3d/physics_engine=\"$engine\"" common/physics_interpolation=false \
    "${@:2}" >"$STAGE/override.cfg"
}

# run_godot SECONDS ARGUMENT...: leaves the output in $STAGE/godot.log, and shows it on failure.
# After most errors Godot exits with 0 or never exits, hence the search and the time limit.
run_godot() {
  local status=0
  timeout "$1" "$CACHE/godot/godot" --path "$STAGE" "${@:2}" >"$STAGE/godot.log" 2>&1 || status=$?
  if [ $status != 0 ] || grep -Eq '^(SCRIPT )?ERROR:' "$STAGE/godot.log"; then
    cat "$STAGE/godot.log" >&2
    fail "Godot reported an error (exit status $status)"
  fi
}

# stage_level LEVEL SHOTS.csv
stage_level() {
  pack_replay "$STAGE" "$1" "$2"
}
