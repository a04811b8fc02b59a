/* Dogs that leave things behind, and those things. Each can be shot before it bursts. */
#include "game/adventure/dogs/dogs.h"

#include "game/adventure/battle.h"

#define FLASK_SPEED 190.0f
#define FLASK_DRAG 0.982f

enum { BLINK_TICKS = 36 };

void enemy_burst_after(Enemy *enemy, float seconds, const Volley *volley) {
    Battle *battle = enemy->battle;
    int left = ticks_of(seconds) - enemy->age;
    if (left < BLINK_TICKS && left % 12 == 0) {
        enemy->node->flash = 255;
    }
    if (left <= 0) {
        float heading = random_between(&battle->random, 0, 360);
        bullets_fire(battle, volley, enemy->node->position, heading, enemy->side);
        effects_explode(battle, enemy->node->position, enemy->kind->radius);
        enemy_remove(enemy);
    }
}

static void tick_mine(Enemy *mine) {
    static const Volley SPIKES = {BULLET_NEEDLE, {5, 8, 12}, 105};
    enemy_burst_after(mine, 2.2f, &SPIKES);
}

static const EnemyKind MINE = {
    .picture = &ADVENTURE_ART[ART_MINE_1],
    .animated = true,
    .spin = 60,
    .radius = 9,
    .health = 4,
    .points = 50,
    .act = tick_mine,
};

static void lay_mines(Enemy *corgi) {
    corgi->node->scale.x = corgi->side;
    if (on_beat(corgi->age, 0.5f, 0.55f)) {
        enemy_throw(corgi, &MINE, vec2(0, -14), vec2(0, -48));
    }
}

const EnemyKind CORGI = {
    .picture = &ADVENTURE_ART[ART_CORGI_1],
    .animated = true,
    .radius = 17,
    .health = 30,
    .speed = 90,
    .points = 500,
    .fish = 3,
    .act = lay_mines,
};

static void tick_flask(Enemy *flask) {
    static const Volley SPLASH = {BULLET_ROUND, {8, 15, 20}, 110, .petals = 5};
    flask->drift = vec2_scale(flask->drift, FLASK_DRAG);
    enemy_burst_after(flask, 1.2f, &SPLASH);
}

static const EnemyKind FLASK = {
    .picture = &ADVENTURE_ART[ART_FLASK],
    .spin = 420,
    .radius = 8,
    .health = 9,
    .points = 50,
    .fish = 1,
    .act = tick_flask,
};

void flask_throw(const Enemy *thrower, Vec2 offset, float heading) {
    enemy_throw(thrower, &FLASK, offset, heading_vector(heading, FLASK_SPEED));
}

static void lob_flasks(Enemy *chemist) {
    Battle *battle = chemist->battle;
    if (on_beat(chemist->age, 0.7f, 1.3f)) {
        float aim = heading_between(chemist->node->position, battle->cat.position);
        flask_throw(chemist, vec2(12, 0), aim + random_between(&battle->random, -30, 30));
    }
}

const EnemyKind CHEMIST = {
    .picture = &ADVENTURE_ART[ART_CHEMIST_1],
    .animated = true,
    .radius = 17,
    .health = 36,
    .speed = 70,
    .points = 600,
    .fish = 3,
    .act = lob_flasks,
};
