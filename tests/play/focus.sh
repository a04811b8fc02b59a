#!/bin/sh
# Losing the focus pauses, and what was let go of meanwhile is not stuck.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

echo "hold the cat and a key, and lose the focus"
start_game --scene classic --seed 1001
wait_until has_played 30
point_at 160 100
xdotool mousedown 1 keydown Up
wait_until has_line data/continue.txt '[0-9]* steer 0 240'
# While the root window has the focus, keys go to whatever is under the pointer, so that leaves too.
# It drags the cat to the left edge.
xdotool mousemove 0 0 windowfocus "$(xdotool search --maxdepth 0 --name '')"
await_pause
xdotool keyup Up mouseup 1 windowfocus --sync "$window"

echo "after Resume neither the key nor the mouse moves the cat"
press Return
wait_until has_line data/continue.txt '[0-9]* release'
point_at 200 40
wait_until has_played $(($(last_tick data/continue.txt) + 30))
quit_game
same "the cat's x" "$(state_at_end data/continue.txt hero_x)" 21
same "the last steering" "$(grep steer data/continue.txt | tail -n 1 | cut -d' ' -f2-)" 'steer 0 0'
