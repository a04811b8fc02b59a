/* How an enemy attacks: with its guns, with a beam, or by warning of where it is about to be. */
#ifndef GAME_ADVENTURE_RULES_ATTACKS_H
#define GAME_ADVENTURE_RULES_ATTACKS_H

#include "game/adventure/rules/battle.h"

/* Fires whichever of MAX_GUNS guns are due on this tick of their clock. `guns` may be NULL. */
void enemy_fire_guns(Enemy *enemy, const Gun *guns, int clock);

/* False if it was not fired. */
bool enemy_fire_beam(const Enemy *enemy, Beam beam);

/* Marks `area` for `seconds`, with a marker on the screen near the enemy. */
void enemy_warn(Enemy *enemy, Shape area, float seconds);

#endif
