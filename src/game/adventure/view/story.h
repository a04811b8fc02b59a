/* The opening and the ending: a few pages, each a picture over two lines of words, and then the
 * parade. They fill the window, and a wide one gets larger pictures and letters. */
#ifndef GAME_ADVENTURE_VIEW_STORY_H
#define GAME_ADVENTURE_VIEW_STORY_H

#include "game/adventure/rules/campaign.h"
#include "game/core/run.h"

/* Both are for while the campaign tells its story. */
void story_use_sheets(const Campaign *campaign, DrawList *list);
void story_draw(const Campaign *campaign, const Run *run, DrawList *list);

/* The ending's rain of fish, for a win that has no ending. It begins at the top. */
void story_draw_fish_rain(DrawList *list, float seconds);

/* Each has its first page made ready. */
void story_expect_opening(DrawList *list);
void story_expect_ending(const Campaign *campaign, DrawList *list);

#endif
