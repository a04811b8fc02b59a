#!/bin/sh
# The menu and a game with the mouse alone.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

echo "About, and back"
start_game --seed 1001
await_menu
click 160 100
wait_until shows_focus 300 460 26
click 300 460
await_menu

echo "sound off"
click 40 40
wait_until has_line data/settings.txt 'sound off'

echo "New Game, a drag and a kill"
click 160 220
wait_until has_played 30
point_at 160 100
xdotool mousedown 1
point_at 80 60
wait_until has_scored
xdotool mouseup 1

echo "the pause button, Menu and Close"
click 118 461
await_pause
# Off centre, or the arrow would hide the ring that is awaited next.
click 215 184
await_menu_with_a_waiting_game
click 300 20
await_exit 0
same "the cat's x" "$(state_at_end data/continue.txt hero_x)" 80

echo "the sound is still off next time, so the same click turns it on"
start_game --scene options
wait_until shows_focus 160 402 32
click 270 402
wait_until has_line data/settings.txt 'sound on'
quit_game
