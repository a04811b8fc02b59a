#!/bin/sh
# Continue resumes Classic, paused, on the tick that it was left.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

echo "a game that is quit between two of its regular saves"
"$program" --data-dir data --size 320x480 --scene classic --ticks 47 >game.log 2>&1 ||
    fail "the game ended with status $?"

echo "Continue"
start_game --record resumed.replay
await_menu_with_a_waiting_game
press Return
await_pause
quit_game
same "the resumed tick" "$(last_tick resumed.replay)" 47
same "the resumed seed" "$(grep seed resumed.replay)" "$(grep seed data/continue.txt)"
