/* The damage that a boss shows as a fight goes on: scars come, parts are lost and it smokes. */
#ifndef GAME_ADVENTURE_VIEW_BOSS_DAMAGE_H
#define GAME_ADVENTURE_VIEW_BOSS_DAMAGE_H

#include "game/adventure/view/look.h"

/* How much of the whole fight it has lost, from 0 to 1. Each phase is an equal share. */
float boss_wear(const Boss *boss);

/* Call on every tick, for the boss's own figure. */
void boss_show_damage(Figure *figure);

/* Sends a copy of a part tumbling away, with a blast. */
void boss_throw_part(const Figure *figure, int part);

#endif
