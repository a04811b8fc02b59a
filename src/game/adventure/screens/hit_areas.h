/* Outlines of everything that collides, exactly as it is tested. */
#ifndef GAME_ADVENTURE_SCREENS_HIT_AREAS_H
#define GAME_ADVENTURE_SCREENS_HIT_AREAS_H

#include "game/core/run.h"

void hit_areas_draw(const Run *run, DrawList *list);

#endif
