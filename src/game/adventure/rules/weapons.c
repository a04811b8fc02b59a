#include "game/adventure/rules/weapons.h"

#define MUZZLE_HEIGHT 20.0f
#define HOMING_RATE 0.2f /* the share of its course that yarn corrects in a tick */
#define EXIT_MARGIN 10.0f
#define LASER_EXIT_MARGIN 90.0f /* a pulse is as long as the gap to the next */

enum { HOMING_DELAY_TICKS = 2, HOMING_TICKS = 45, MAX_AGE_TICKS = 2 * HOMING_TICKS };

typedef struct WeaponStats {
    float speed;
    int shots[MAX_POWER];
    float damage[MAX_POWER];      /* of a whole volley */
    float spread, focused_spread; /* degrees between neighbours */
    float spacing;                /* points between neighbours as they leave */
} WeaponStats;

static const WeaponStats WEAPONS[WEAPON_COUNT] = {
    [WEAPON_BONES] = {.speed = 900,
                      .shots = {3, 4, 5, 7},
                      .damage = {3.9f, 4.6f, 5.3f, 6},
                      .spread = 6.5f,
                      .focused_spread = 0.6f,
                      .spacing = 5},
    [WEAPON_LASER] = {.speed = 900,
                      .shots = {2, 3, 4, 5},
                      .damage = {3.6f, 4.2f, 4.8f, 5.4f},
                      .spread = 4,
                      .focused_spread = 0,
                      .spacing = 5},
    [WEAPON_YARN] = {.speed = 720,
                     .shots = {2, 3, 4, 5},
                     .damage = {2.8f, 3.3f, 3.8f, 4.3f},
                     .spread = 26,
                     .focused_spread = 4,
                     .spacing = 7},
};

void shots_fire(Shots *shots, const Cat *cat) {
    const WeaponStats *stats = &WEAPONS[cat->weapon];
    int count = stats->shots[cat->power - 1];
    float spread = cat->focused ? stats->focused_spread : stats->spread;
    /* A laser is about to be moved by as much as the cat has just moved. */
    Vec2 from = cat->weapon == WEAPON_LASER ? cat->previous : cat->position;
    for (int i = 0; i < count && shots->count < MAX_SHOTS; i++) {
        float column = (float)i - (float)(count - 1) / 2;
        shots->all[shots->count++] =
            (Shot){.position = vec2_add(from, vec2(column * stats->spacing, MUZZLE_HEIGHT)),
                   .velocity = heading_vector(180 + column * spread, stats->speed),
                   .weapon = cat->weapon,
                   .damage = stats->damage[cat->power - 1] / (float)count,
                   .target_slot = -1};
    }
    event_log_note(cat->events, EVENT_CAT_FIRED, cat->position, (int)cat->weapon);
}

static int nearest_target(const Enemies *enemies, Vec2 point) {
    int nearest = -1;
    float nearest_distance = SCREEN_HEIGHT;
    for (int i = 0; i < enemies->slots_used; i++) {
        if (enemy_is_target(&enemies->all[i])) {
            float distance = vec2_distance(enemies->all[i].node->position, point);
            nearest = distance < nearest_distance ? i : nearest;
            nearest_distance = float_min(distance, nearest_distance);
        }
    }
    return nearest;
}

static void home_in(Shot *shot, const Enemies *enemies) {
    if (shot->target_slot < 0 || !enemy_is_vulnerable(&enemies->all[shot->target_slot])) {
        shot->target_slot = nearest_target(enemies, shot->position);
    }
    if (shot->target_slot >= 0) {
        Vec2 way = vec2_subtract(enemies->all[shot->target_slot].node->position, shot->position);
        Vec2 wanted = vec2_scale(way, WEAPONS[WEAPON_YARN].speed / float_max(vec2_length(way), 1));
        shot->velocity = vec2_lerp(shot->velocity, wanted, HOMING_RATE);
    }
}

bool shot_move(Shot *shot, const Cat *cat, const Enemies *enemies) {
    shot->previous = shot->position;
    if (shot->weapon == WEAPON_LASER) {
        shot->position = vec2_add(shot->position, vec2_subtract(cat->position, cat->previous));
    } else if (shot->weapon == WEAPON_YARN && shot->age > HOMING_DELAY_TICKS &&
               shot->age < HOMING_TICKS) {
        home_in(shot, enemies);
    }
    shot->position = vec2_advance(shot->position, shot->velocity, TICK_SECONDS);
    shot->age++;
    float margin = shot->weapon == WEAPON_LASER ? LASER_EXIT_MARGIN : EXIT_MARGIN;
    return on_screen(shot->position, margin) && shot->age <= MAX_AGE_TICKS;
}
