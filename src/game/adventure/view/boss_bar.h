/* A boss's health, and under it the phase's name, a star for each phase to come and the seconds
 * left. */
#ifndef GAME_ADVENTURE_VIEW_BOSS_BAR_H
#define GAME_ADVENTURE_VIEW_BOSS_BAR_H

#include "game/adventure/view/paint.h"

static inline bool boss_bar_shows(const Boss *boss) {
    return boss->kind && (boss->state == BOSS_WINDING_UP || boss->state == BOSS_ATTACKING);
}

void boss_bar_draw(const Boss *boss, Vec2 left, float width, DrawList *list);

#endif
