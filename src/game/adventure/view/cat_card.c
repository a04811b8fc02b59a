#include "game/adventure/view/cat_card.h"

#include "game/ui/art.h"

static const Picture PORTRAITS[CAT_COUNT] = {
    [CAT_TABBY] = {"art/cats/tabby-portrait", {96, 96}},
    [CAT_PEPPER] = {"art/cats/pepper-portrait", {96, 96}},
    [CAT_BISCUIT] = {"art/cats/biscuit-portrait", {96, 96}},
};

const Sheet PORTRAIT_SHEET = {PORTRAITS, CAT_COUNT};

const CatCard CAT_CARDS[CAT_COUNT] = {
    [CAT_TABBY] = {.name = "Tabby",
                   .line = "Brave, and late for breakfast.",
                   .flight = "Steady, with all-round fire",
                   .bomb = "Bomb: clears the sky",
                   .portrait = &PORTRAITS[CAT_TABBY],
                   .icon = &UI_ART[UI_LIFE]},
    [CAT_PEPPER] = {.name = "Pepper",
                    .line = "Was never here. Ask anyone.",
                    .flight = "Fast, with fierce, narrow fire",
                    .bomb = "Bomb: shreds all ahead",
                    .portrait = &PORTRAITS[CAT_PEPPER],
                    .icon = &UI_ART[UI_LIFE_PEPPER]},
    [CAT_BISCUIT] = {.name = "Biscuit",
                     .line = "Heard there would be snacks.",
                     .flight = "Slow, with very wide fire",
                     .bomb = "Bomb: turns bullets to fish",
                     .portrait = &PORTRAITS[CAT_BISCUIT],
                     .icon = &UI_ART[UI_LIFE_BISCUIT]},
};
