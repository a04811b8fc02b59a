#include "game/adventure/view/painters.h"

#include "game/adventure/view/art.h"

#define HALO 1.5f /* the picture is this much wider than what hurts */
#define KINK_LENGTH 34.0f

enum { SWELL_TICKS = 5 };

static void draw_segment(DrawList *list, Vec2 from, Vec2 to, float width, float opacity) {
    Quad quad = quad_of(&ADVENTURE_ART[ART_BEAM], vec2_lerp(from, to, 0.5f));
    quad.size = vec2(width, vec2_distance(from, to) + 2);
    quad.rotation = heading_between(from, to);
    quad.color = color_faded(COLOR_WHITE, opacity);
    draw_quad(list, quad);
}

/* A zigzag that fills the width which hurts. */
static void draw_bolt(DrawList *list, const Beam *beam, Vec2 origin, float width) {
    Vec2 along = heading_vector(beam->heading, KINK_LENGTH);
    Vec2 across = heading_vector(beam->heading + 90, beam->width / 2);
    Vec2 from = origin;
    for (int kink = 1; (float)kink * KINK_LENGTH < beam->length; kink++) {
        float lean = (kink % 2 ? 1.0f : -1.0f) * (0.5f + 0.25f * (float)(kink * 7 % 3));
        Vec2 to = vec2_advance(vec2_advance(origin, along, (float)kink), across, lean);
        draw_segment(list, from, to, width * 0.7f, 1);
        from = to;
    }
}

static void draw_beam(DrawList *list, const Beam *beam, float blend) {
    float lag = (blend - 1) * TICK_SECONDS;
    Vec2 origin = vec2_advance(beam_origin(beam), beam->source->velocity, lag);
    float heading = beam->heading + (beam_burns(beam) ? beam->turn * lag : 0);
    Vec2 end = vec2_add(origin, heading_vector(heading, beam->length));
    float charge = progress_of(beam->age, BEAM_WARNING_TICKS);
    if (!beam_burns(beam)) {
        draw_segment(list, origin, end, beam->width * HALO, 0.16f * charge);
        draw_segment(list, origin, end, 2.5f, 0.55f + 0.45f * charge);
    } else {
        float swell = float_min(progress_of(beam->age - BEAM_WARNING_TICKS + 3, SWELL_TICKS),
                                progress_of(beam_ticks_left(beam) + 2, SWELL_TICKS));
        float width = beam->width * (HALO + 0.08f * oscillate(beam->age, 0.2f)) * swell;
        if (beam->lightning) {
            draw_bolt(list, beam, origin, width);
        } else {
            draw_segment(list, origin, end, width, 1);
        }
    }
    draw_picture(list, &ADVENTURE_ART[ART_BEAM_FLARE], origin, charge * (0.4f + beam->width / 28),
                 3 * (float)beam->age, COLOR_WHITE);
}

void paint_beams(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    for (int i = 0; i < battle->beams.count; i++) {
        draw_beam(list, &battle->beams.all[i], battle_blend(battle, list));
    }
}
