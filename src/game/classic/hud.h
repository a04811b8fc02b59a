/* The lives, the score, and the hint that a new player sees. */
#ifndef GAME_CLASSIC_HUD_H
#define GAME_CLASSIC_HUD_H

#include "game/classic/state.h"

/* The parent node's owner must be the game's Classic struct. */
void classic_hud_add(Node *parent, int z);

void classic_hud_update_hint(const Classic *game);

#endif
