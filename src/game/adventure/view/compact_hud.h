/* The HUD of a window with no room for panels: the score, chain and boss's bar along the top of the
 * field, and what the cat carries along the bottom, where it fades as the cat comes near. */
#ifndef GAME_ADVENTURE_VIEW_COMPACT_HUD_H
#define GAME_ADVENTURE_VIEW_COMPACT_HUD_H

#include "game/adventure/view/paint.h"

/* `shelf` is as in Layout. */
void compact_hud_draw(const Battle *battle, float shelf, DrawList *list);

#endif
