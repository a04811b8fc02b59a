/* A vat is the cat's best weapon here, at a price: what it held comes down in a shower. */
#include "game/adventure/lab/lab.h"

#include "game/adventure/battle.h"

#define REACH 70.0f
#define BOSS_DAMAGE 16.0f
#define BREW_COLOR ((Color){150, 255, 110, 210})

enum { FUSE_TICKS = 9 };

static void catch_in_burst(Enemy *enemy) {
    if (enemy->kind->share > 0) {
        enemy_damage(enemy, BOSS_DAMAGE);
    } else if (!enemy->fuse) {
        enemy->fuse = FUSE_TICKS;
        enemy->node->flash = 255;
    }
}

static void burst(Enemy *vat) {
    static const Volley SHOWER = {BULLET_SMALL, {3, 6, 8}, 48, .seconds = 1.7f, .fall = 68};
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
        if (enemy_is_vulnerable(other) && vec2_distance(other->node->position, place) < REACH) {
            catch_in_burst(other);
        }
    }
}

const EnemyKind VAT = {
    .picture = &LAB_ART[LAB_VAT_1],
    .animated = true,
    .layer = LAYER_MACHINES,
    .body = BODY_GROUNDED,
    .radius = 17,
    .health = 34,
    .speed = LAB_SPEED,
    .points = 150,
    .fish = 1,
    .destroyed = burst,
};
