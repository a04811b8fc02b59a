/* The opening and the ending: a few pages, each a picture over two lines of words. */
#ifndef GAME_ADVENTURE_VIEW_STORY_H
#define GAME_ADVENTURE_VIEW_STORY_H

#include "game/adventure/rules/campaign.h"
#include "game/core/run.h"

/* Both are for while the campaign tells its story. */
const Sheet *story_sheet(const Campaign *campaign);
void story_draw(const Campaign *campaign, const Run *run, DrawList *list);

#endif
