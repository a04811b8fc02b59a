/* Outlines of everything that collides, exactly as it is tested. */
#ifndef GAME_ADVENTURE_VIEW_HIT_AREAS_H
#define GAME_ADVENTURE_VIEW_HIT_AREAS_H

#include "game/adventure/view/paint.h"

void hit_areas_draw(const Battle *battle, DrawList *list);

#endif
