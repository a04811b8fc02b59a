/* What every boss's figure does: its parts move, it swells as it winds up, it shows its
 * damage, and it plays its look's fall. */
#ifndef GAME_ADVENTURE_VIEW_BOSS_FIGURE_H
#define GAME_ADVENTURE_VIEW_BOSS_FIGURE_H

#include "game/adventure/view/look.h"

/* Adds a child node for each of its look's parts. */
void boss_figure_build(Figure *figure);

void boss_figure_animate(Figure *figure);

#endif
