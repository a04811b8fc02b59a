/* What every boss's figure does: its parts move, it swells as it winds up, and it burns as it
 * falls. */
#ifndef GAME_ADVENTURE_VIEW_BOSS_FIGURE_H
#define GAME_ADVENTURE_VIEW_BOSS_FIGURE_H

#include "game/adventure/view/look.h"

#define BOSS_CHARGE_COLOR ((Color){255, 215, 130, 200})

/* Adds a child node for each of its look's parts. */
void boss_figure_build(Figure *figure);

void boss_figure_animate(Figure *figure);

#endif
