/* What has been chosen on the set-up page. */
#ifndef GAME_ADVENTURE_MENUS_CHOICE_H
#define GAME_ADVENTURE_MENUS_CHOICE_H

#include "game/core/game.h"

/* False for a cat that is still locked. */
bool choice_offers(const Game *game, CatId cat);

/* It is never a locked one, and never the same for both players. */
CatId choice_cat(const Game *game, int player);

/* If the other player has that cat, the two swap. */
void choice_set_cat(Game *game, int player, CatId cat);

/* A new Adventure with the chosen difficulty, cats and assists. It is for two if two have joined.
 */
Start choice_start(const Game *game);

#endif
