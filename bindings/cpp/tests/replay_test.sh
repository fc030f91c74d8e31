#!/usr/bin/env bash
# Tests a replay command, given as the arguments, on a wall at z = 2.
set -euo pipefail
replay=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

header=dt,target_x,target_y,target_z,forward_x,forward_y,forward_z,distance,near,fov_y_deg,aspect,shoulder
printf '%s\n' 'v -5 -5 2' 'v 5 -5 2' 'v 5 5 2' 'v -5 5 2' 'f 1 2 3' 'f 1 3 4' >wall.obj
printf '%s\n' $header 0,0,1,0,0,0,-1,4,0.3,60,2,0 0,0,1,0,0,0,2,4,0.3,60,2,0.5 >shots.csv
# The boom meets the wall at a slant, as the character drifts toward it for two seconds.
awk -v header=$header 'BEGIN {
  print header
  for (i = 0; i < 120; i++) print (i ? 1 / 60 : 0) ",0,1," i / 100 ",-0.8,0,-0.6,4,0.3,60,2,0"
}' >play.csv

run() {
  "${replay[@]}" "$@" >results.csv 2>log || { cat log && false; }
  diff <(echo x,y,z,near,clear,queries,forward_x,forward_y,forward_z,fade) <(head -1 results.csv)
  tail -1 log | grep -qx 'ns_per_shot=[0-9]*'
}

# expect ROWS ARGUMENT...: the columns x, z, clear and forward_z are ROWS.
expect() {
  local rows=$1
  shift
  run "$@"
  diff <(echo "$rows") <(awk -F, 'NR > 1 { printf "%.1f,%.2f,%d,%.0f;", $1, $3, $5, $9 } END { print "" }' results.csv)
}

ends_turned() {
  tail -1 results.csv | awk -F, '{ exit !($9 > -0.59) }'
}

# refuses WORDS ARGUMENT...: it fails, and its message holds WORDS.
refuses() {
  local words=$1
  shift
  if "${replay[@]}" "$@" 2>log; then
    echo "accepted: $*" >&2
    exit 1
  fi
  grep -qF -- "$words" log || { cat log && false; }
}

expect '0.0,2.10,1,-1;-0.5,-4.00,1,1;' wall.obj shots.csv --skin 0.2
expect '0.0,2.30,0,-1;-0.5,-4.00,0,1;' wall.obj shots.csv --skin 0 --method four-rays

run wall.obj play.csv
if ends_turned; then
  echo "the default camera turned" >&2
  exit 1
fi
run wall.obj play.csv --preset adventure
ends_turned || { echo "the adventure camera did not slide" >&2 && false; }

refuses four-rays wall.obj shots.csv --method sphere
refuses adventure wall.obj shots.csv --preset racing
refuses skin wall.obj shots.csv --skin -1
