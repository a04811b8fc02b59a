#!/bin/sh
# Fullscreen, the remembered size and minimising, which need a window manager.
# shellcheck source=desk.sh
. "$(dirname -- "$0")/desk.sh"

has_size() {
    xdotool getwindowgeometry "$window" | grep -q "Geometry: $1\$"
}

needs openbox wmctrl
openbox --startup 'touch managed' >openbox.log 2>&1 &
helpers="$helpers $!"
wait_until test -f managed
whole_display=${display_width}x$display_height

echo "minimising pauses"
start_game --scene classic
wait_until has_played 1
xdotool windowminimize --sync "$window" windowactivate --sync "$window"
await_pause

echo "a new size is remembered, and so is F11"
xdotool windowsize "$window" 300 410
wait_until has_line data/settings.txt 'window-size 300x410'
# Openbox can take the focus back from a window that is restored as soon as it is minimised.
xdotool windowfocus --sync "$window"
press F11
wait_until has_size "$whole_display"
quit_game

echo "it opens fullscreen, and Alt+Enter goes back to that size"
open_game
wait_until has_size "$whole_display"
press alt+Return
wait_until has_size 300x410
quit_game
has_line data/settings.txt 'fullscreen off' || fail "fullscreen is still on"

# The game takes note of a new size once it has lasted a moment, and shows no sign of that. A
# Classic game is saved every so often, which gives a clock.
await_settling() {
    wait_until has_played $(($(last_tick data/continue.txt) + 1))
    wait_until has_played $(($(last_tick data/continue.txt) + 30))
}

echo "one F11 leaves the window manager's fullscreen, which is not saved as a size"
rm -f data/continue.txt
open_game --scene classic --seed 1001
wait_until has_played 30
press Left
wmctrl -i -r "$window" -b add,fullscreen
wait_until has_size "$whole_display"
await_settling
has_line data/settings.txt 'window-size 300x410' || fail "the display's size was saved"
press F11
wait_until has_size 300x410

echo "one F11 goes back after the window manager has ended fullscreen"
press F11
wait_until has_size "$whole_display"
await_settling
wmctrl -i -r "$window" -b remove,fullscreen
wait_until has_size 300x410
await_settling
press F11
wait_until has_size "$whole_display"
press F11
wait_until has_size 300x410

echo "the window has a least size"
xdotool windowsize "$window" 1 1
wait_until has_size 240x240
quit_game
