#include "game/adventure/storm/clouds.h"

#include "game/adventure/battle.h"
#include "game/adventure/storm/art.h"

#define BOLT_WIDTH 16.0f
#define BOLT_SECONDS 0.4f
#define FIRST_STRIKE 0.7f
#define STRIKE_CYCLE 2.4f
#define GLOWER_SECONDS 1.3f

void lightning_strike(const Enemy *source, Vec2 muzzle, float heading) {
    beams_fire(source, (Beam){.muzzle = muzzle,
                              .heading = heading,
                              .width = BOLT_WIDTH,
                              .seconds = BOLT_SECONDS,
                              .lightning = true});
}

void lightning_shed_sparks(const Enemy *source, const Volley *sparks, float spacing) {
    Battle *battle = source->battle;
    for (int i = 0; i < battle->beams.count; i++) {
        const Beam *bolt = &battle->beams.all[i];
        if (bolt->source != source || bolt->age != BEAM_WARNING_TICKS) {
            continue;
        }
        for (int step = 1; (float)step * spacing < bolt->length; step++) {
            Vec2 along = heading_vector(bolt->heading, (float)step * spacing);
            float side = step % 2 ? 1 : -1;
            bullets_fire(battle, sparks, vec2_add(beam_origin(bolt), along),
                         bolt->heading + 55 * side, side);
        }
    }
}

static void bob(Enemy *cloud) {
    float swell = 0.04f * oscillate(cloud->clock, 0.9f);
    cloud->node->scale = vec2(1 + swell, 1 - swell);
}

const EnemyKind RAINCLOUD = {
    .picture = &STORM_ART[STORM_RAINCLOUD],
    .layer = LAYER_MACHINES,
    .radius = 20,
    .health = 44,
    .speed = 55,
    .points = 400,
    .fish = 3,
    .guns = GUNS({0.5f, 0.5f, .muzzle = {17, -18}, .paired = true, .angle = -5,
                  .volley = {BULLET_NEEDLE, {1, 1, 2}, 125, 16}},
                 {0.75f, 0.5f, .muzzle = {0, -20}, .scatter = 2,
                  .volley = {BULLET_NEEDLE, {0, 3, 3}, 125, 24}}),
    .act = bob,
};

static void thunder(Enemy *cloud) {
    static const Volley SPARKS = {
        .look = BULLET_STAR,
        .count = {0, 1, 2},
        .speed = 20,
        .apart = 40,
        .seconds = 0.9f,
        .final_speed = 90,
    };
    int clock = cloud->age - ticks_of(FIRST_STRIKE);
    bool glowering = clock >= 0 && clock % ticks_of(STRIKE_CYCLE) < ticks_of(GLOWER_SECONDS);
    cloud->node->picture = &STORM_ART[glowering ? STORM_THUNDERCLOUD_2 : STORM_THUNDERCLOUD_1];
    bob(cloud);
    if (on_beat(cloud->age, FIRST_STRIKE, STRIKE_CYCLE)) {
        lightning_strike(cloud, vec2(0, -18), 0);
    }
    lightning_shed_sparks(cloud, &SPARKS, 36);
}

const EnemyKind THUNDERCLOUD = {
    .picture = &STORM_ART[STORM_THUNDERCLOUD_1],
    .layer = LAYER_MACHINES,
    .radius = 21,
    .health = 64,
    .speed = 40,
    .points = 600,
    .fish = 4,
    .act = thunder,
};
