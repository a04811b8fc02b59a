/* The paint functions of the factory's scenery. */
#ifndef GAME_ADVENTURE_STAGES_FACTORY_VIEW_PROPS_H
#define GAME_ADVENTURE_STAGES_FACTORY_VIEW_PROPS_H

#include "game/adventure/view/scenery.h"

void paint_lane(DrawList *list, const Journey *journey, Span span);
void paint_railway(DrawList *list, const Journey *journey, Span span);
void paint_floor(DrawList *list, const Journey *journey, Span span);

void paint_wheat(DrawList *list, Quad field, float seconds);
void paint_mill(DrawList *list, Quad mill, float seconds);
void paint_shed(DrawList *list, Quad shed, float seconds);
void paint_chimney(DrawList *list, Quad chimney, float seconds);
void paint_oven(DrawList *list, Quad oven, float seconds);
void paint_bowl(DrawList *list, Quad bowl, float seconds);

#endif
