/* The lives, the score, and the line that teaches the first game. */
#ifndef GAME_CLASSIC_HUD_H
#define GAME_CLASSIC_HUD_H

#include "game/classic/classic.h"

/* The parent's owner is the Classic. */
void hud_add(Node *parent, int z);

void hud_update_hint(const Classic *game);

#endif
