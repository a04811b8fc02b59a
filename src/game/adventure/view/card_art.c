#include "game/adventure/view/card_art.h"

#include "engine/memory.h"

const Picture CARD_ART[CARD_PICTURE_COUNT] = {
    [CARD_FISH] = {"art/cards/fish", {44, 28}},
    [CARD_RAYS] = {"art/cards/rays", {192, 192}},
    [CARD_GRADES] = {"art/cards/grade-d", {80, 96}},
    {"art/cards/grade-c", {80, 96}},
    {"art/cards/grade-b", {80, 96}},
    {"art/cards/grade-a", {80, 96}},
    {"art/cards/grade-s", {80, 96}},
};

const Sheet CARD_SHEET = {CARD_ART, CARD_PICTURE_COUNT};

Color fish_color(int n) {
    static const Color COLORS[] = {{255, 214, 80, 255},
                                   {120, 200, 255, 255},
                                   {255, 150, 100, 255},
                                   {130, 230, 190, 255},
                                   {195, 170, 255, 255}};
    return COLORS[n % COUNT_OF(COLORS)];
}
