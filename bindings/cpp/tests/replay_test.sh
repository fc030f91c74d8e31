#!/usr/bin/env bash
# Tests a replay command, given as the arguments, on a wall at z = 2.
set -euo pipefail
replay=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

printf '%s\n' 'v -5 -5 2' 'v 5 -5 2' 'v 5 5 2' 'v -5 5 2' 'f 1 2 3 4' >wall.obj
printf '%s\n' dt,target_x,target_y,target_z,forward_x,forward_y,forward_z,distance,near,fov_y_deg,aspect \
  0,0,1,0,0,0,-1,4,0.3,60,2 0,0,1,0,0,0,1,4,0.3,60,2 >shots.csv

# expect ROWS ARGUMENT...: the eye's z and the clear column are ROWS.
expect() {
  local rows=$1
  shift
  "${replay[@]}" "$@" >results.csv 2>log || { cat log && false; }
  diff <(echo "$rows") <(awk -F, 'NR > 1 { printf "%.2f,%d;", $3, $5 } END { print "" }' results.csv)
  diff <(echo x,y,z,near,clear,queries) <(head -1 results.csv)
  tail -1 log | grep -qx 'ns_per_shot=[0-9]*'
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

expect '2.10,1;-4.00,1;' wall.obj shots.csv --skin 0.2
expect '2.30,0;-4.00,0;' wall.obj shots.csv --skin 0 --method four-rays

for file in wall.obj shots.csv; do
  sed '1s/^/\xef\xbb\xbf/; s/$/\r/' "$file" >"windows-$file"
done
expect '2.10,1;-4.00,1;' windows-wall.obj windows-shots.csv --skin 0.2

refuses missing.obj missing.obj shots.csv
refuses 'no faces' shots.csv shots.csv
refuses four-rays wall.obj shots.csv --method sphere
refuses 'shot 1' wall.obj shots.csv --skin=-1
