#include "game/adventure/battle.h"

#define FULL_LENGTH 580.0f
#define HALO 1.5f /* the picture is this much wider than what hurts */
#define KINK_LENGTH 34.0f

enum { SWELL_TICKS = 5, GRAZE_TICKS = 10 };

Vec2 beam_origin(const Beam *beam) {
    return vec2_add(beam->source->node->position, beam->muzzle);
}

Shape beam_shape(const Beam *beam) {
    return shape_ray(beam_origin(beam), beam->heading, beam->length, beam->width);
}

static int ticks_left(const Beam *beam) {
    return BEAM_WARNING_TICKS + ticks_of(beam->seconds) - beam->age;
}

static void draw_stretch(DrawList *list, Vec2 from, Vec2 to, float width, float opacity) {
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
        draw_stretch(list, from, to, width * 0.7f, 1);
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
        draw_stretch(list, origin, end, beam->width * HALO, 0.16f * charge);
        draw_stretch(list, origin, end, 2.5f, 0.55f + 0.45f * charge);
    } else {
        float swell = smaller(progress_of(beam->age - BEAM_WARNING_TICKS + 3, SWELL_TICKS),
                              progress_of(ticks_left(beam) + 2, SWELL_TICKS));
        float width = beam->width * (HALO + 0.08f * oscillate(beam->age, 0.2f)) * swell;
        if (beam->lightning) {
            draw_bolt(list, beam, origin, width);
        } else {
            draw_stretch(list, origin, end, width, 1);
        }
    }
    draw_picture(list, &ADVENTURE_ART[ART_BEAM_FLARE], origin, charge * (0.4f + beam->width / 28),
                 3 * (float)beam->age, COLOR_WHITE);
}

static void paint(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    for (int i = 0; i < battle->beams.count; i++) {
        draw_beam(list, &battle->beams.all[i], battle_blend(battle, list));
    }
}

void beams_init(Battle *battle) {
    battle_add_painter(battle, LAYER_BULLETS, paint);
}

bool beams_fire(const Enemy *source, Beam beam) {
    Battle *battle = source->battle;
    beam.source = source;
    beam.length = beam.length > 0 ? beam.length : FULL_LENGTH;
    if (battle->beams.count == MAX_BEAMS || fire_is_sealed(battle, beam_origin(&beam))) {
        return false;
    }
    battle->beams.all[battle->beams.count++] = beam;
    battle_patter(battle, SOUND_BEAM_WARNING);
    return true;
}

void beams_stop(const Enemy *source) {
    Beams *beams = &source->battle->beams;
    for (int i = beams->count - 1; i >= 0; i--) {
        if (beams->all[i].source == source) {
            beams->all[i] = beams->all[--beams->count];
        }
    }
}

static void burn(Battle *battle, Beam *beam) {
    if (beam->age == BEAM_WARNING_TICKS) {
        battle_sound(battle, beam->lightning ? SOUND_THUNDER : SOUND_BEAM);
        if (beam->lightning) {
            effects_flash(battle, 0.16f);
        }
    }
    beam->heading += beam->turn * TICK_SECONDS;
    Shape shape = beam_shape(beam);
    cat_touch(battle, &shape);
    if (beam->age % GRAZE_TICKS == 0 && cat_is_exposed(&battle->cat) &&
        shape_distance(&shape, battle->cat.position) < 4 * CAT_RADIUS) {
        score_graze(battle, battle->cat.position);
    }
}

void beams_tick(Battle *battle) {
    Beams *beams = &battle->beams;
    for (int i = beams->count - 1; i >= 0; i--) {
        Beam *beam = &beams->all[i];
        beam->age++;
        if (ticks_left(beam) <= 0) {
            *beam = beams->all[--beams->count];
        } else if (beam_burns(beam)) {
            burn(battle, beam);
        }
    }
}
