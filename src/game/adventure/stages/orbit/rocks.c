/* Rocks. Their pieces fly apart, to pass on both sides of whoever broke them. */
#include "game/adventure/stages/orbit/orbit.h"

#include "game/adventure/rules/script.h"

#define PARTING_SPEED 38.0f

static void break_into(const Enemy *rock, const EnemyKind *piece) {
    for (int side = -1; side <= 1; side += 2) {
        float across = rock->drift.x / 2 + (float)side * PARTING_SPEED;
        enemy_throw(rock, piece, vec2((float)side * piece->radius, 0), vec2(across, -piece->speed));
    }
}

static void break_large(Enemy *rock) {
    static const Volley GRIT = {
        .kind = BULLET_SMALL, .hue = HUE_ORANGE, .count = {0, 9, 16}, .speed = 90};
    bullets_fire(&rock->battle->bullets, &GRIT, rock->node->position, rock->node->rotation, 1);
    break_into(rock, &MEDIUM_ROCK);
}

static void break_medium(Enemy *rock) {
    break_into(rock, &SMALL_ROCK);
}

const EnemyKind LARGE_ROCK = {
    .extent = {48, 48},
    .spin = 28,
    .radius = 23,
    .health = 42,
    .speed = 66,
    .points = 300,
    .fish = 2,
    .destroyed = break_large,
};

const EnemyKind MEDIUM_ROCK = {
    .extent = {30, 30},
    .spin = 65,
    .radius = 14,
    .health = 14,
    .speed = 84,
    .points = 120,
    .fish = 1,
    .destroyed = break_medium,
};

const EnemyKind SMALL_ROCK = {
    .extent = {18, 18},
    .spin = 150,
    .radius = 9,
    .health = 4,
    .speed = 108,
    .points = 50,
};
