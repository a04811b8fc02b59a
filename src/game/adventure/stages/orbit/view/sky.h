/* What is too far off to scroll: the stars, the Earth as it falls away and the moon as it rises.
 * Each function paints one of the stage's places. */
#ifndef GAME_ADVENTURE_STAGES_ORBIT_VIEW_SKY_H
#define GAME_ADVENTURE_STAGES_ORBIT_VIEW_SKY_H

#include "game/adventure/view/scenery.h"

/* Times in the wave table. */
#define JUNK_BELT_AT 22.0f
#define MOONRISE_AT 60.0f

void sky_paint_stars(DrawList *list, const Journey *journey, Span span);
void sky_paint_earth(DrawList *list, const Journey *journey, Span span);
void sky_paint_moon(DrawList *list, const Journey *journey, Span span);

#endif
