/* The table of a game's stages, which is shown with its results. */
#ifndef GAME_ADVENTURE_VIEW_SUMMARY_H
#define GAME_ADVENTURE_VIEW_SUMMARY_H

#include "game/adventure/rules/campaign.h"
#include <meowstar/draw.h>

/* It fills `area`, with a row for every stage, played or not. */
void summary_draw(const Campaign *campaign, Rect area, DrawList *list);

#endif
