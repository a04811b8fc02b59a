#!/bin/sh
# Works the collision lab by pointer and by keys, and reads the lines that it prints.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"
title='Collision Lab'

last_line_is() {
    tail -n 1 lines.log | grep -qx -- "$1"
}

await_line() {
    wait_until last_line_is "$1"
}

# The first figure's fill is orange, and where two overlap is pink.
shows() {
    pixels_below "$1" "$2" 1 | awk -v color="$3" '
        { exit !($1 > 180 && $2 < 150 && (color == "pink" ? $3 > 140 : $3 < 90)) }'
}

drag() {
    point_at "$1" "$2"
    xdotool mousedown 1
    point_at "$3" "$4"
    xdotool mouseup 1
}

echo "a bad line"
status=0
"$program" 'circle 0 0 -5 point 1 2' 2>error.log || status=$?
same "the exit status" "$status" 2
grep -q "circle's radius must be" error.log || fail "the error does not name the radius"

echo "a case opens with its expected answer, even a wrong one"
# It fits the board at one point to a point, with its origin at 210, 273.
"$program" 'circle -100 0 66 box 100 0 66 40 = meet' >lines.log 2>game.log &
game=$!
await_line 'circle -100 0 66 box 100 0 66 40 = meet'
wait_until find_window
xdotool windowsize --sync "$window" 640 480 windowmove --sync "$window" 0 0 \
    windowfocus --sync "$window"
find_corner
wait_until shows 85 290 orange

echo "a drag until they touch, a nudge apart, and a turn"
drag 110 273 178 273
await_line 'circle -32 0 66 box 100 0 66 40 = meet'
press Left
await_line 'circle -33 0 66 box 100 0 66 40 = miss'
drag 310 339 400 273
await_line 'circle -33 0 66 shape 100 0 66 40 1 0 0 = miss'
drag 177 273 260 273
wait_until shows 285 290 pink

echo "a ray, a sweep and a drop"
press 2
await_line 'ray .* = meet 158.11966'
press 3
await_line 'sweep .* = meet'
click 510 460
await_line 'runner .* = air .*'
click 86 89
await_line 'runner .* = landed running .*'

echo "the reference cases"
press 5 n
await_line 'rect -12.75 39.5 24.25 59 rect -17.75 -8.25 39.5 5.75 = miss'
quit_game
