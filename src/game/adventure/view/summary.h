/* The table of a game's stages, which stands above its results. */
#ifndef GAME_ADVENTURE_VIEW_SUMMARY_H
#define GAME_ADVENTURE_VIEW_SUMMARY_H

#include "game/adventure/rules/campaign.h"
#include <meowstar/draw.h>

/* It has a row for each stage that was played. */
void summary_draw(const Campaign *campaign, DrawList *list);

#endif
