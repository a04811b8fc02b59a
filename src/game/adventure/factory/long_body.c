#include "game/adventure/factory/long_body.h"

#include "game/adventure/battle.h"
#include "game/adventure/factory/art.h"
#include <meowstar/action.h>
#include <string.h>

#define TRAIL_STEP 4.0f /* points between the places in Boss.trail */
#define NECK 28.0f
#define SEGMENT_LENGTH 24.0f
#define SEGMENT_SHARE 0.6f
#define ENTRY_LOOP ((Vec2){105, 52})

enum { SEGMENTS = 10, SEGMENTS_TO_A_GUN = 3, TICKS_TO_A_POP = 11 };

#define SEGMENT(art)                                                                               \
    { .picture = &FACTORY_ART[art], .layer = LAYER_BOSS, .radius = 17, .share = SEGMENT_SHARE }

static const EnemyKind PLAIN = SEGMENT(FACTORY_BOSS_BODY);
static const EnemyKind TURRET = SEGMENT(FACTORY_BOSS_SEGMENT_GUN);
static const EnemyKind TAIL = SEGMENT(FACTORY_BOSS_TAIL);

/* By the shorter way, and with no jump at a full turn for the drawing to blend across. */
static void turn_towards(Node *node, float heading) {
    node->rotation += 0.25f * remainderf(heading - node->rotation, 360);
}

/* Tail first, so that each overlaps the one behind it. */
static void grow(Enemy *head) {
    for (int i = 0; i < BOSS_TRAIL_LENGTH; i++) {
        head->battle->boss.trail[i] =
            vec2_add(head->node->position, vec2(0, (float)i * TRAIL_STEP));
    }
    for (int rank = SEGMENTS; rank >= 0; rank--) {
        const EnemyKind *kind = rank % SEGMENTS_TO_A_GUN == 2 ? &TURRET : &PLAIN;
        Enemy *segment = enemy_spawn_rider(head, rank == SEGMENTS ? &TAIL : kind, vec2(0, 0));
        if (segment) {
            segment->rank = rank;
            segment->node->anchor.y = rank == SEGMENTS ? 0.31f : 0.5f;
        }
    }
}

static void extend_trail(Vec2 *trail, Vec2 head) {
    while (vec2_distance(trail[0], head) >= TRAIL_STEP) {
        memmove(trail + 1, trail, (BOSS_TRAIL_LENGTH - 1) * sizeof *trail);
        trail[0] = vec2_approach(trail[1], head, TRAIL_STEP);
    }
}

/* A falling head leaves no trail, and may sink further than `points` from its start. */
static Vec2 place_behind(const Enemy *head, float points) {
    const Vec2 *trail = head->battle->boss.trail;
    float steps = larger(points - vec2_distance(head->node->position, trail[0]), 0) / TRAIL_STEP;
    return vec2_lerp(trail[(int)steps], trail[(int)steps + 1], steps - floorf(steps));
}

static void follow(Enemy *segment, const Enemy *head) {
    float behind = NECK + (float)segment->rank * SEGMENT_LENGTH;
    Vec2 place = place_behind(head, behind);
    segment->seat = vec2_subtract(place, head->node->position);
    segment->body = head->body;
    if (segment->kind != &TURRET) {
        float wag = segment->kind == &TAIL ? 30 * oscillate(head->clock, 0.4f)
                                           : 12 * oscillate(head->clock + 9 * segment->rank, 0.5f);
        turn_towards(segment->node,
                     heading_between(place, place_behind(head, behind - NECK / 2)) + wag);
    }
}

/* Once round the top of the screen, to show his length while his card is up. */
static void make_entrance(Enemy *head, int clock) {
    float left = 1 - progress_of(clock, BOSS_CARD_TICKS);
    float angle = 2 * PI * left;
    float drop = larger(left - 0.7f, 0) / 0.3f;
    node_stop_actions(head->node);
    head->node->position =
        vec2_add(BOSS_HOME, vec2(ENTRY_LOOP.x * sinf(angle),
                                 ENTRY_LOOP.y * sinf(2 * angle) + 208 * drop * drop));
}

static void lead(Enemy *head) {
    Battle *battle = head->battle;
    Boss *boss = &battle->boss;
    if (boss->state == BOSS_ARRIVING) {
        make_entrance(head, boss->clock);
    }
    if (boss->state != BOSS_FALLING) {
        extend_trail(boss->trail, head->node->position);
    }
    /* He leans into his way, but keeps his eyes on the cat. */
    turn_towards(head->node, float_clamp(-0.2f * head->velocity.x, -28, 28));
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        Enemy *segment = &battle->enemies.all[i];
        if (!enemy_rides(segment, head)) {
            continue;
        }
        follow(segment, head);
        if (boss->state == BOSS_FALLING &&
            boss->clock / TICKS_TO_A_POP > SEGMENTS - segment->rank) {
            effects_explode(battle, segment->node->position, segment->kind->radius);
            enemy_remove(segment);
        }
    }
}

const EnemyKind DACHSHUND_HEAD = {
    .layer = LAYER_MACHINES,
    .radius = 28,
    .share = 1,
    .start = grow,
    .act = lead,
};

static float heading_of(const Enemy *turret, Bearing bearing) {
    if (bearing == BEARING_AT_CAT) {
        return heading_between(turret->node->position, turret->battle->cat.position);
    }
    return bearing == BEARING_DOWN ? 0 : heading_between(vec2(0, 0), turret->velocity) + 90;
}

void long_body_fire(Enemy *head, Bearing bearing, const Gun *guns, int clock, float lag) {
    Enemies *enemies = &head->battle->enemies;
    for (int i = 0; i < enemies->slots_used; i++) {
        Enemy *turret = &enemies->all[i];
        if (enemy_rides(turret, head) && turret->kind == &TURRET) {
            turret->facing = heading_of(turret, bearing);
            turn_towards(turret->node, turret->facing);
            guns_fire(turret, guns, clock - turret->rank / SEGMENTS_TO_A_GUN * ticks_of(lag));
        }
    }
}
