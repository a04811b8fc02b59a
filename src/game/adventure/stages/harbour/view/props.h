/* The paint functions of the harbour's scenery. */
#ifndef GAME_ADVENTURE_STAGES_HARBOUR_VIEW_PROPS_H
#define GAME_ADVENTURE_STAGES_HARBOUR_VIEW_PROPS_H

#include "game/adventure/view/scenery.h"

void paint_quays(DrawList *list, const Journey *journey, Span span);

void paint_house(DrawList *list, Quad house, float seconds);
void paint_trawler(DrawList *list, Quad trawler, float seconds);
void paint_lighthouse(DrawList *list, Quad tower, float seconds);
void paint_statue(DrawList *list, Quad statue, float seconds);
void paint_whale(DrawList *list, Quad whale, float seconds);
void paint_dolphin(DrawList *list, Quad dolphin, float seconds);
void paint_galleon(DrawList *list, Quad ship, float seconds);
void paint_steamer(DrawList *list, Quad ship, float seconds);

#endif
