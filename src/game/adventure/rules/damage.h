/* What a hit does to an enemy, and what its end is worth. */
#ifndef GAME_ADVENTURE_RULES_DAMAGE_H
#define GAME_ADVENTURE_RULES_DAMAGE_H

#include "game/adventure/rules/battle.h"

/* False if it took no harm. Damage to a boss's part goes to the boss. */
bool enemy_damage(Enemy *enemy, float damage);

/* Removes it, with its score and its drops. */
void enemy_destroy(Enemy *enemy);

/* `part` is the boss or one of its riders. False if the boss cannot be hurt now. */
bool boss_damage(const Enemy *part, float damage);

#endif
