#include "game/adventure/view/medal_art.h"

const Picture MEDAL_ART[MEDAL_ART_COUNT] = {
    /* file, {width, height} in points */
    [MEDAL_ART_WON] = {"art/medals/no-loss", {30, 31.5f}},
    {"art/medals/dogs", {30, 31.5f}},
    {"art/medals/chain", {30, 31.5f}},
    {"art/medals/kitten", {30, 31.5f}},
    [MEDAL_ART_EMPTY] = {"art/medals/no-loss-empty", {30, 31.5f}},
    {"art/medals/dogs-empty", {30, 31.5f}},
    {"art/medals/chain-empty", {30, 31.5f}},
    {"art/medals/kitten-empty", {30, 31.5f}},
    [MEDAL_ART_KITTEN] = {"art/medals/hidden-kitten", {25, 30}},
    [MEDAL_ART_TAIL] = {"art/medals/kitten-tail", {14, 20}},
    [MEDAL_ART_HEART] = {"art/medals/heart", {13.5f, 12}},
    [MEDAL_ART_HIDING_PLACES] = {"art/medals/hide-barrel", {48, 40}},
    {"art/medals/hide-cloud", {48, 40}},
    {"art/medals/hide-bag", {48, 40}},
    {"art/medals/hide-box", {48, 40}},
    {"art/medals/hide-teapot", {48, 40}},
};

const Sheet MEDAL_SHEET = {MEDAL_ART, MEDAL_ART_COUNT};

const char *const MEDAL_TITLES[MEDAL_COUNT] = {[MEDAL_NO_LOSS] = "Not a Scratch",
                                               [MEDAL_DOGS] = "Dog Catcher",
                                               [MEDAL_CHAIN] = "On a Roll",
                                               [MEDAL_KITTEN] = "Lost and Found"};

void medal_draw(DrawList *list, Medal medal, bool is_won, Vec2 centre, float width) {
    Quad quad =
        quad_of(&MEDAL_ART[(is_won ? MEDAL_ART_WON : MEDAL_ART_EMPTY) + (int)medal], centre);
    quad.size = vec2_scale(quad.size, width / quad.size.x);
    draw_quad(list, quad);
}
