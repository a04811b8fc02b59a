/* Gravity wells, and what circles them. A well is as large as it is strong. */
#include "game/adventure/orbit/orbit.h"

#include "game/adventure/battle.h"

#define PULL_COLOR ((Color){130, 140, 255, 110})
#define REACH 76.0f /* of its halo and its moons */
#define OPENING_SECONDS 0.8f
#define DRIFT_SPEED 52.0f

void well_paint(const Node *node, DrawList *list) {
    float seconds = enemy_seconds_shown(node->owner, list);
    const Picture *whirl = &ORBIT_ART[ORBIT_WELL];
    draw_picture(list, whirl, vec2(0, 0), 2, 50 * seconds, color_faded(COLOR_WHITE, 0.3f));
    draw_picture(list, whirl, vec2(0, 0), 1, 170 * seconds, COLOR_WHITE);
}

void well_exert(Enemy *well, float pull) {
    Node *node = well->node;
    pull *= progress_of(well->clock, ticks_of(OPENING_SECONDS));
    bullets_add_well(well->battle, (Well){node->position, pull});
    float scale = sqrtf(larger(pull, 0));
    node->scale = vec2(scale, scale);
    if (on_beat(well->clock, 0, 0.7f) && pull > 0.5f) {
        effects_ring(well->battle, vec2_advance(node->position, well->velocity, 0.3f),
                     REACH * scale, 8, PULL_COLOR);
    }
}

void moons_launch(Enemy *carrier, const EnemyKind *kind, int count) {
    for (int i = 0; i < count; i++) {
        Enemy *moon = enemy_spawn_rider(carrier, kind, vec2(0, 0));
        if (moon) {
            moon->facing = 360 * (float)i / (float)count;
        }
    }
}

void moon_circle(Enemy *moon, float radius, float degrees_a_second) {
    moon->facing += degrees_a_second * moon->side * TICK_SECONDS;
    moon->seat = heading_vector(moon->facing, radius * progress_of(moon->clock, ticks_of(0.8f)));
}

/* It dwindles as it leaves, so that nothing unseen bends a bullet. */
static void pull_while_in_view(Enemy *well) {
    float y = well->node->position.y;
    float inside = smaller(y, SCREEN_HEIGHT - y);
    well_exert(well, float_clamp((inside + 20) / REACH, 0, 1));
}

/* Its size keeps it in play until its last moon has left the screen. */
static void open_well(Enemy *well) {
    well->node->size = vec2(2 * REACH, 2 * REACH);
}

#define WELL_THAT_STARTS(function)                                                                 \
    {                                                                                              \
        .layer = LAYER_FLOOR, .body = BODY_GHOST, .speed = DRIFT_SPEED, .start = (function),       \
        .act = pull_while_in_view, .paint = well_paint                                             \
    }

const EnemyKind WELL = WELL_THAT_STARTS(open_well);

static void circle_well(Enemy *moon) {
    moon_circle(moon, 58, 85);
}

static const EnemyKind MOONLET = {
    .picture = &ORBIT_ART[ORBIT_ROCK_SMALL],
    .layer = LAYER_MACHINES,
    .spin = 120,
    .radius = 9,
    .health = 9,
    .points = 80,
    .fish = 1,
    .act = circle_well,
};

static void gather_rocks(Enemy *well) {
    open_well(well);
    moons_launch(well, &MOONLET, 6);
}

const EnemyKind RINGED_WELL = WELL_THAT_STARTS(gather_rocks);

#define SATELLITE_BODY                                                                             \
    .picture = &ORBIT_ART[ORBIT_BOSS_SATELLITE], .layer = LAYER_MACHINES, .radius = 13,            \
    .points = 400, .fish = 2

const EnemyKind SATELLITE = {
    SATELLITE_BODY,
    .health = 60,
    .speed = 70,
    .guns = GUNS({0.6f, 1.5f, 6, 0.15f, .volley = {BULLET_NEEDLE, {1, 1, 1}, 140}},
                 {1.8f, 1.5f, .aim = AIM_AT_CAT, .volley = {BULLET_SMALL, {0, 0, 3}, 130, 24}}),
};

static const EnemyKind GUARD = {
    SATELLITE_BODY,
    .health = 40,
    .guns = GUNS({0.3f, 1.2f, 5, 0.11f, .volley = {BULLET_ROUND, {1, 2, 2}, 170, 30}}),
    .act = circle_well,
};

static void post_guards(Enemy *well) {
    open_well(well);
    moons_launch(well, &GUARD, 3);
}

const EnemyKind GUARDED_WELL = WELL_THAT_STARTS(post_guards);
