#include "game/adventure/menus/setup_art.h"

const Picture SETUP_ART[SETUP_PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [SETUP_BUTTON] = {"art/ui/button", {138, 46}, SLICING_ACROSS},
    [SETUP_BUTTON_PRESSED] = {"art/ui/button-pressed", {138, 46}, SLICING_ACROSS},
    [SETUP_MAP] = {"art/setup/map", {56, 56}},
    [SETUP_DAILY] = {"art/setup/daily", {56, 56}},
    [SETUP_LOCK] = {"art/setup/lock", {40, 40}},
    [SETUP_FIRST_MASCOT + DIFFICULTY_EASY] = {"art/adventure/pug", {38, 38}},
    [SETUP_FIRST_MASCOT + DIFFICULTY_NORMAL] = {"art/adventure/collie-1", {46, 46}},
    [SETUP_FIRST_MASCOT + DIFFICULTY_HARD] = {"art/adventure/doberman-1", {34, 46}},
    [SETUP_FIRST_PORTRAIT + CAT_TABBY] = {"art/cats/tabby-portrait", {140, 140}},
    [SETUP_FIRST_PORTRAIT + CAT_PEPPER] = {"art/cats/pepper-portrait", {140, 140}},
    [SETUP_FIRST_PORTRAIT + CAT_BISCUIT] = {"art/cats/biscuit-portrait", {140, 140}},
};

const Sheet SETUP_SHEET = {SETUP_ART, SETUP_PICTURE_COUNT};

void draw_at_width(DrawList *list, const Picture *picture, Vec2 centre, float width, Color color) {
    Quad quad = quad_of(picture, centre);
    quad.size = vec2_scale(quad.size, width / quad.size.x);
    quad.color = color;
    draw_quad(list, quad);
}
