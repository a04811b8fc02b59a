/* Plays a stage's table of waves. */
#ifndef GAME_ADVENTURE_RULES_WAVES_H
#define GAME_ADVENTURE_RULES_WAVES_H

#include "game/adventure/rules/battle.h"

/* Sends whatever is due, and moves the table's clock on. */
void waves_tick(Battle *battle);

/* True once the boss at the end of the table has come and gone. */
bool waves_are_over(const Battle *battle);

#endif
