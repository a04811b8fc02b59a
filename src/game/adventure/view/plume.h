/* Smoke, steam and wakes in the scenery: puffs that leave a source, swell and fade. They are worked
 * out from the time, and take no particles. */
#ifndef GAME_ADVENTURE_VIEW_PLUME_H
#define GAME_ADVENTURE_VIEW_PLUME_H

#include "game/adventure/view/paint.h"

typedef struct Plume {
    const Picture *puff;
    Vec2 source; /* from the centre of the prop, before it is scaled or mirrored */
    Vec2 reach;  /* how far a puff goes */
    float scale; /* of a puff at its end */
    float seconds;
    int count;
    Color color;
} Plume;

void plume_draw(DrawList *list, const Plume *plume, const Quad *prop, float seconds);

/* Where a point of a prop's picture is on the field, if the prop is upright. */
static inline Vec2 prop_point(const Quad *prop, Vec2 offset) {
    Vec2 natural = prop->picture->size;
    return vec2_add(prop->centre,
                    vec2(offset.x * prop->size.x / natural.x, offset.y * prop->size.y / natural.y));
}

#endif
