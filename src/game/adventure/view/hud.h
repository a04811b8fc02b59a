/* The score and chain, the boss's bar, and what the cat carries. It keeps to the top and bottom
 * edges, and the bottom corners fade when the cat is in them. */
#ifndef GAME_ADVENTURE_VIEW_HUD_H
#define GAME_ADVENTURE_VIEW_HUD_H

#include "game/adventure/view/paint.h"

void hud_draw(const Battle *battle, DrawList *list);

#endif
