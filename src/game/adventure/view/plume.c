#include "game/adventure/view/plume.h"

void plume_draw(DrawList *list, const Plume *plume, const Quad *prop, float seconds) {
    Vec2 source = prop_point(prop, plume->source);
    for (int i = 0; i < plume->count; i++) {
        float age = fmodf(seconds / plume->seconds + (float)i / (float)plume->count, 1);
        Vec2 centre = vec2_advance(source, plume->reach, age);
        centre.x += 4 * plume->scale * age * sinf(2.4f * (float)i + 3 * age);
        draw_picture(list, plume->puff, centre, plume->scale * float_lerp(0.3f, 1, age), 0,
                     color_faded(plume->color, float_min(10 * age, 1.4f * (1 - age))));
    }
}
