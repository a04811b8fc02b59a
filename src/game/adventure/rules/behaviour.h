/* One tick of every enemy: it moves, ages, fires its guns and runs its script. */
#ifndef GAME_ADVENTURE_RULES_BEHAVIOUR_H
#define GAME_ADVENTURE_RULES_BEHAVIOUR_H

#include "game/adventure/rules/battle.h"

void enemies_tick(Battle *battle);

#endif
