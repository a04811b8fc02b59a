/* The parts of the lab stage's scenery that take more than one picture to draw. */
#ifndef GAME_ADVENTURE_STAGES_LAB_VIEW_PROPS_H
#define GAME_ADVENTURE_STAGES_LAB_VIEW_PROPS_H

#include "game/adventure/view/scenery.h"

void lab_paint_road(DrawList *list, const Journey *journey, Span span);

/* Tiles between two walls, and a channel down the middle that carries the stolen fish. */
void lab_paint_floor(DrawList *list, const Journey *journey, Span span);

void lab_paint_bench(DrawList *list, Quad bench, float seconds);
void lab_paint_tank(DrawList *list, Quad tank, float seconds);

#endif
