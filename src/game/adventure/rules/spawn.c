#include "game/adventure/rules/spawn.h"

static Enemy *free_slot(Enemies *enemies) {
    for (int i = 0; i < enemies->slots_used; i++) {
        if (!enemies->all[i].kind) {
            return &enemies->all[i];
        }
    }
    return enemies->slots_used < MAX_ENEMIES ? &enemies->all[enemies->slots_used++] : NULL;
}

Enemy *enemy_spawn(Battle *battle, const EnemyKind *kind, Vec2 position, float side) {
    Enemy *enemy = free_slot(&battle->enemies);
    if (!enemy) {
        return NULL;
    }
    *enemy = (Enemy){.kind = kind,
                     .battle = battle,
                     .id = ++battle->enemies.last_id,
                     .node = node_add(battle->root, 0),
                     .body = kind->body,
                     .health = kind->health,
                     .guns = kind->guns,
                     .last_position = position,
                     .side = side};
    enemy->node->position = position;
    battle->score.tally.dogs += kind->points > 0;
    if (kind->start) {
        kind->start(enemy);
    }
    return enemy;
}

Enemy *enemy_spawn_rider(Enemy *carrier, const EnemyKind *kind, Vec2 offset) {
    Vec2 position = vec2_add(carrier->node->position, offset);
    Enemy *rider = enemy_spawn(carrier->battle, kind, position, carrier->side);
    if (rider) {
        rider->carrier = carrier;
        rider->offset = offset;
    }
    return rider;
}

Enemy *enemy_throw(const Enemy *parent, const EnemyKind *kind, Vec2 offset, Vec2 drift) {
    Vec2 position = vec2_add(parent->node->position, offset);
    if (cats_seal_fire(&parent->battle->cats, position)) {
        return NULL;
    }
    Enemy *thrown = enemy_spawn(parent->battle, kind, position, drift.x < 0 ? -1 : 1);
    if (thrown) {
        thrown->drift = drift;
    }
    return thrown;
}

void enemy_remove(Enemy *enemy) {
    Enemies *enemies = &enemy->battle->enemies;
    beams_stop(&enemy->battle->beams, enemy);
    node_remove(enemy->node);
    enemy->kind = NULL;
    for (int i = 0; i < enemies->slots_used; i++) {
        if (enemy_rides(&enemies->all[i], enemy)) {
            enemy_remove(&enemies->all[i]);
        }
    }
}

void enemies_dismiss(Battle *battle) {
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        Enemy *enemy = &battle->enemies.all[i];
        if (enemy->kind && !enemy_is_boss_part(enemy) && !enemy->fade_ticks) {
            enemy->fade_ticks = DISMISS_TICKS;
            enemy->body = BODY_GHOST;
            enemy->warning.ticks = 0;
            beams_stop(&battle->beams, enemy);
        }
    }
}

void enemies_remove_all(Battle *battle) {
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        if (battle->enemies.all[i].kind) {
            enemy_remove(&battle->enemies.all[i]);
        }
    }
    battle->enemies.slots_used = 0;
}
