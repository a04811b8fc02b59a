/* One tick of the battle, in order. */
#ifndef GAME_ADVENTURE_RULES_STEP_H
#define GAME_ADVENTURE_RULES_STEP_H

#include "game/adventure/rules/battle.h"

void battle_step(Battle *battle);

/* Does nothing if the cat cannot bomb. */
void battle_use_bomb(Battle *battle, Cat *cat);

#endif
