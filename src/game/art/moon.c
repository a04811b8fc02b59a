#include "game/art/moon.h"

#include <meowstar/action.h>

static const Picture MOON = {"art/moon/moon", {305.5f, 220}, .skin_file = "moon.png"};

const Sheet MOON_SHEET = {&MOON, 1};

Node *moon_add(Node *parent, float from_x, float to_x) {
    Node *moon = sprite_add(parent, 0, &MOON, vec2(from_x, 0));
    moon->anchor = vec2(0.5f, 0);
    node_run(moon, MOVE_BY(0.5f, to_x - from_x, 0));
    return moon;
}
