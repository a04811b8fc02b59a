/* What is shown over a stage for a moment: its title, a boss's name card, the tally and the fade.
 */
#ifndef GAME_ADVENTURE_SCREENS_CARDS_H
#define GAME_ADVENTURE_SCREENS_CARDS_H

#include "game/adventure/basics.h"

void cards_draw(const Battle *battle, DrawList *list);

#endif
