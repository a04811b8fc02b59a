#include "game/adventure/rules/behaviour.h"

#include "game/adventure/rules/attacks.h"
#include "game/adventure/rules/damage.h"
#include "game/adventure/rules/spawn.h"

enum { MAX_TICKS_BEFORE_ENTRY = 6 * TICKS_PER_SECOND };

static void move(Enemy *enemy) {
    Node *node = enemy->node;
    node->position = enemy->carrier ? vec2_add(enemy->carrier->node->position, enemy->offset)
                                    : vec2_advance(node->position, enemy->drift, TICK_SECONDS);
    node->rotation += enemy->kind->spin * enemy->side * TICK_SECONDS;
    if (enemy->clock > 0) {
        Vec2 step = vec2_subtract(node->position, enemy->last_position);
        enemy->velocity = vec2_scale(step, TICKS_PER_SECOND);
    }
    enemy->last_position = node->position;
}

static bool is_in_view(const Enemy *enemy) {
    const Vec2 middle = {CENTRE_X, SCREEN_HEIGHT / 2};
    Box box = {enemy->node->position, vec2_scale(enemy->kind->extent, 0.5f)};
    return boxes_overlap(box, (Box){.centre = middle, .half_size = middle});
}

/* False once it has faded out, or has left the screen for good. */
static bool advance_clocks(Enemy *enemy) {
    enemy->clock++;
    if (enemy->warning.ticks > 0) {
        enemy->warning.ticks--;
        enemy->warning.age++;
    }
    if (enemy->fade_ticks) {
        return --enemy->fade_ticks > 0;
    }
    if (is_in_view(enemy)) {
        enemy->age++;
        return true;
    }
    bool yet_to_enter = enemy->age == 0 && enemy->clock < MAX_TICKS_BEFORE_ENTRY;
    return yet_to_enter || enemy->carrier || enemy_is_boss_part(enemy);
}

static void tick(Enemy *enemy) {
    move(enemy);
    if (!advance_clocks(enemy)) {
        enemy_remove(enemy);
        return;
    }
    if (enemy->fade_ticks) {
        return;
    }
    if (enemy->age > 0) {
        enemy_fire_guns(enemy, enemy->guns, enemy->age);
    }
    if (enemy->fuse_ticks > 0 && --enemy->fuse_ticks == 0) {
        enemy_damage(enemy, enemy->health);
    } else if (enemy->kind->act) {
        enemy->kind->act(enemy);
    }
}

/* Riders go second, so that they sit where their carriers now are. */
void enemies_tick(Battle *battle) {
    Enemies *enemies = &battle->enemies;
    for (int riders = 0; riders <= 1; riders++) {
        for (int i = 0; i < enemies->slots_used; i++) {
            if (enemies->all[i].kind && (enemies->all[i].carrier != NULL) == riders) {
                tick(&enemies->all[i]);
            }
        }
    }
    while (enemies->slots_used > 0 && !enemies->all[enemies->slots_used - 1].kind) {
        enemies->slots_used--;
    }
}
