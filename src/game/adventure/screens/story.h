/* The opening and the ending: a few pages, each a picture over two lines of words. */
#ifndef GAME_ADVENTURE_SCREENS_STORY_H
#define GAME_ADVENTURE_SCREENS_STORY_H

#include "game/adventure/journey.h"

typedef struct Story {
    const Sheet *sheet; /* a picture for each page */
    const char *const (*lines)[2];
    int page_count;
} Story;

const Story *story_of(Chapter chapter);
void story_draw(const Battle *battle, DrawList *list);

#endif
