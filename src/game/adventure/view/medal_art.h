/* The medals' pictures and words, and the pictures of the hidden kittens. */
#ifndef GAME_ADVENTURE_VIEW_MEDAL_ART_H
#define GAME_ADVENTURE_VIEW_MEDAL_ART_H

#include "save/formats/modes.h"
#include <meowstar/draw.h>

enum {
    MEDAL_ART_WON,                                 /* one for each medal */
    MEDAL_ART_EMPTY = MEDAL_ART_WON + MEDAL_COUNT, /* likewise */
    MEDAL_ART_KITTEN = MEDAL_ART_EMPTY + MEDAL_COUNT,
    MEDAL_ART_TAIL,
    MEDAL_ART_HEART,
    MEDAL_ART_HIDING_PLACES, /* one for each stage */
    MEDAL_ART_COUNT = MEDAL_ART_HIDING_PLACES + ADVENTURE_STAGES
};

extern const Picture MEDAL_ART[MEDAL_ART_COUNT];
extern const Sheet MEDAL_SHEET;

extern const char *const MEDAL_TITLES[MEDAL_COUNT];

/* Draws the medal, or its empty place, `width` points wide. */
void medal_draw(DrawList *list, Medal medal, bool is_won, Vec2 centre, float width);

#endif
