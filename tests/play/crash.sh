#!/bin/sh
# A kill loses at most the last 5 s of a game. The screen tells how far it had got.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

# The icon is an orange cat, and the sky behind it is blue.
shows_second_life() {
    pixels_below 50 466 1 | awk '{ exit !($1 > 200 && $3 < 150) }'
}

classic_replay '3600 end' >untouched.replay
second_hit=$(first_tick_with untouched.replay 1,1)
five_seconds_before=$((second_hit - 300))
classic_replay "$((five_seconds_before - 1)) wait" >data/continue.txt

echo "play for just over 5 s, to the second hit, and die"
start_game
await_menu_with_a_waiting_game
press Return
await_pause
press Return
wait_until shows_second_life
wait_until not shows_second_life
kill -9 "$game"
wait "$game" || true
await_window_gone

echo "Continue"
start_game --record resumed.replay
await_menu_with_a_waiting_game
press Return
await_pause
quit_game
resumed=$(last_tick resumed.replay)
[ "$resumed" -ge "$five_seconds_before" ] ||
    fail "killed after tick $second_hit, resumed at $resumed"
