/* What has been chosen on the set-up page. */
#ifndef GAME_ADVENTURE_MENUS_CHOICE_H
#define GAME_ADVENTURE_MENUS_CHOICE_H

#include "game/core/game.h"

/* A new Adventure with the chosen difficulty, cats and assists. It is for two if two have joined.
 */
Start choice_start(const Game *game);

#endif
