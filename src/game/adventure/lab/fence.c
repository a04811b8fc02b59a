/* A fence is an unseen frame that two pylons ride, its `radius` to each side. While both stand it
 * keeps a beam between them, and lights it again after a bomb has put it out. */
#include "game/adventure/lab/lab.h"

#include "game/adventure/battle.h"

#define ORB_HEIGHT 7.0f
#define PYLON_ROOM 40.0f
#define BEAM_WIDTH 7.0f
#define BEAM_SECONDS 60.0f /* longer than any fence is in view */

enum { SHORT_CIRCUIT_TICKS = 10 };

/* Returns how many still stand. */
static int find_pylons(const Enemy *fence, Enemy *pylons[2]) {
    Enemies *enemies = &fence->battle->enemies;
    int count = 0;
    for (int i = 0; i < enemies->slots_used && count < 2; i++) {
        if (enemy_rides(&enemies->all[i], fence)) {
            pylons[count++] = &enemies->all[i];
        }
    }
    return count;
}

static void short_circuit(Enemy *pylon) {
    Enemy *pylons[2];
    int count = find_pylons(pylon->carrier, pylons);
    for (int i = 0; i < count; i++) {
        beams_stop(pylons[i]);
        pylons[i]->node->picture = &LAB_ART[LAB_PYLON_1];
        pylons[i]->body = BODY_GROUNDED;
        pylons[i]->fuse = SHORT_CIRCUIT_TICKS;
    }
}

static const EnemyKind PYLON = {
    .picture = &LAB_ART[LAB_PYLON_1],
    .layer = LAYER_MACHINES,
    .body = BODY_GHOST, /* until its beam first burns */
    .radius = 14,
    .health = 20,
    .points = 200,
    .fish = 1,
    .destroyed = short_circuit,
};

/* The place `across` from its middle, towards the second pylon. */
static Vec2 along(const Enemy *fence, float across) {
    return heading_vector(fence->node->rotation + 90, across);
}

static void raise_pylons(Enemy *fence) {
    float radius = fence->kind->radius;
    float depth = fence->kind->spin > 0 ? 2 * radius : 0;
    fence->node->size = vec2(2 * radius + PYLON_ROOM, depth + PYLON_ROOM);
    enemy_spawn_rider(fence, &PYLON, along(fence, -radius));
    enemy_spawn_rider(fence, &PYLON, along(fence, radius));
}

static Beam *beam_from(const Enemy *pylon) {
    Beams *beams = &pylon->battle->beams;
    for (int i = 0; i < beams->count; i++) {
        if (beams->all[i].source == pylon) {
            return &beams->all[i];
        }
    }
    return NULL;
}

static void shed_sparks(const Enemy *fence) {
    static const Volley SPARK = {BULLET_NEEDLE, {1, 1, 1}, 115};
    float radius = fence->kind->radius;
    int count = (int)(2 * radius / battle_pick(fence->battle, 60, 26, 23));
    Vec2 middle = vec2_add(fence->node->position, vec2(0, ORB_HEIGHT));
    for (int i = 0; i < count; i++) {
        float across = radius * ((float)(2 * i + 1) / (float)count - 1);
        float downwards = remainderf(fence->node->rotation, 180);
        bullets_fire(fence->battle, &SPARK, vec2_add(middle, along(fence, across)), downwards, 1);
    }
}

static void keep_beam(Enemy *fence) {
    Enemy *pylons[2];
    if (find_pylons(fence, pylons) < 2) {
        return;
    }
    float radius = fence->kind->radius;
    Beam *beam = beam_from(pylons[0]);
    bool burns = beam && beam_burns(beam);
    for (int i = 0; i < 2; i++) {
        pylons[i]->seat = along(fence, i ? radius : -radius);
        pylons[i]->node->picture = &LAB_ART[burns ? LAB_PYLON_2 : LAB_PYLON_1];
        pylons[i]->body = burns ? BODY_GROUNDED : pylons[i]->body;
    }
    float heading = fence->node->rotation + 90;

    if (beam) {
        beam->heading = heading;
    } else if (on_screen(pylons[1]->node->position, 0)) {
        beams_fire(pylons[0], (Beam){.muzzle = {0, ORB_HEIGHT},
                                     .heading = heading,
                                     .turn = fence->kind->spin * fence->side,
                                     .width = BEAM_WIDTH,
                                     .length = 2 * radius,
                                     .seconds = BEAM_SECONDS});
    }
    if (burns && on_beat(beam->age - BEAM_WARNING_TICKS, 0.3f, 1.2f)) {
        shed_sparks(fence);
    }
}

#define FRAME .body = BODY_GHOST, .speed = LAB_SPEED, .start = raise_pylons, .act = keep_beam

const EnemyKind FENCE = {FRAME, .radius = 1.5f * LANE_WIDTH};
const EnemyKind LONG_FENCE = {FRAME, .radius = 3.5f * LANE_WIDTH};
const EnemyKind TURNSTILE = {FRAME, .radius = 1.4f * LANE_WIDTH, .spin = 50};
