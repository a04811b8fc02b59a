#!/bin/sh
# Continue resumes an Adventure at the start of its stage.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

echo "leave stage 2 on Hard"
start_game --scene adventure --stage 2 --difficulty hard
wait_until has_line data/continue.txt 'stage 2'
quit_game
sed 's/^score .*/score 12340/' data/continue.txt >checkpoint
cp checkpoint data/continue.txt

echo "Continue opens it paused, and saves what it resumed"
start_game
await_menu_with_a_waiting_game
# Only a game that is running can write it again.
rm data/continue.txt
click 160 160
await_pause
quit_game
has_line checkpoint 'difficulty hard' || fail "the difficulty was not saved"
cmp checkpoint data/continue.txt || fail "the resumed game differs"
