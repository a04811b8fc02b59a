/* A runaway gear. It zigzags down the screen, and each wall that it strikes knocks teeth off it. */
#include "game/adventure/factory/factory.h"

#include "game/adventure/battle.h"

#define RADIUS 25.0f
#define ROLLING_SPEED 125.0f

static void roll(Enemy *gear) {
    static const Volley TEETH = {BULLET_STAR, {5, 8, 9}, 115, 17};
    Vec2 place = gear->node->position;
    if (gear->side * (place.x - CENTRE_X) > CENTRE_X - RADIUS) {
        gear->side = -gear->side;
        bullets_fire(gear->battle, &TEETH, place, -45 * gear->side, 1);
        battle_patter(gear->battle, SOUND_CLANK);
    }
    gear->drift.x = gear->side * ROLLING_SPEED;
}

const EnemyKind GEAR = {
    .picture = &FACTORY_ART[FACTORY_GEAR],
    .layer = LAYER_MACHINES,
    .spin = 280,
    .radius = RADIUS,
    .health = 70,
    .speed = 66,
    .points = 500,
    .fish = 4,
    .act = roll,
};
