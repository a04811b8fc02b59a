/* A vat is the cat's best weapon here, at a price: what it held comes down in a shower. */
#include "game/adventure/lab/lab.h"

#include "game/adventure/battle.h"

#define REACH 70.0f
#define BOSS_DAMAGE 20.0f
#define COLD_SHADE 120.0f
#define BREW_COLOR ((Color){150, 255, 110, 210})

enum { FUSE_TICKS = 9, BOILING_TICKS = 100, BUBBLE_TICKS = 9 };

/* Shots pass over it while it is cold, or none would come far enough into view to start a chain. */
static void come_to_the_boil(Enemy *vat) {
    if (vat->age >= BOILING_TICKS && vat->body == BODY_GHOST) {
        vat->body = BODY_GROUNDED;
        vat->node->flash = 160;
    }
    bool boils = vat->body == BODY_GROUNDED;
    float warmth = boils ? 1 : 0.5f * progress_of(vat->age, BOILING_TICKS);
    uint8_t shade = (uint8_t)float_lerp(COLD_SHADE, 255, warmth);
    vat->node->color = (Color){shade, shade, shade, 255};
    vat->node->picture = &LAB_ART[boils && vat->age / BUBBLE_TICKS % 2 ? LAB_VAT_2 : LAB_VAT_1];
}

/* Even a cold vat is, and a pylon that has not yet lit. */
static bool is_breakable(const Enemy *enemy) {
    bool machine = enemy->kind && enemy->kind->layer == LAYER_MACHINES && !enemy->fading;
    return machine || enemy_is_vulnerable(enemy);
}

static void catch_in_burst(Enemy *enemy) {
    if (enemy->kind->share > 0) {
        enemy_damage(enemy, BOSS_DAMAGE);
    } else if (!enemy->fuse) {
        enemy->body = enemy->body == BODY_GHOST ? BODY_GROUNDED : enemy->body;
        enemy->fuse = FUSE_TICKS;
        enemy->node->flash = 255;
    }
}

static void burst(Enemy *vat) {
    static const Volley SHOWER = {BULLET_SMALL, {3, 7, 8}, 48, .seconds = 1.7f, .fall = 68};
    Battle *battle = vat->battle;
    Vec2 place = vat->node->position;
    bullets_fire(battle, &SHOWER, place, random_between(&battle->random, 0, 360), 1);
    effects_ring(battle, place, 16, REACH, BREW_COLOR);
    effects_add(battle, (Particle){.picture = ART_GLOW,
                                   .position = place,
                                   .life = 24,
                                   .scale = 2,
                                   .final_scale = 4,
                                   .color = BREW_COLOR});
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        Enemy *other = &battle->enemies.all[i];
        if (other != vat && is_breakable(other) &&
            vec2_distance(other->node->position, place) < REACH) {
            catch_in_burst(other);
        }
    }
}

const EnemyKind VAT = {
    .picture = &LAB_ART[LAB_VAT_1],

    .layer = LAYER_MACHINES,
    .body = BODY_GHOST,
    .radius = 17,
    .health = 10,
    .speed = LAB_SPEED,
    .points = 150,
    .fish = 1,
    .act = come_to_the_boil,
    .destroyed = burst,
};
