#include "game/adventure/rules/damage.h"

#include "game/adventure/rules/spawn.h"

/* While two cats fly. Both can fire at a boss, but they seldom fire at the same dog. */
#define PAIR_BOSS_TOUGHNESS 2.0f
#define PAIR_DOG_TOUGHNESS 1.6f

static const float BOSS_TOUGHNESS[DIFFICULTY_COUNT] = {0.85f, 1, 1.05f};

bool boss_damage(const Enemy *part, float damage) {
    Boss *boss = &part->battle->boss;
    if (boss->state != BOSS_ATTACKING) {
        return false;
    }
    damage /= cats_flying(&part->battle->cats) > 1 ? PAIR_BOSS_TOUGHNESS : 1;
    boss->health -= damage / (boss_phase(boss)->health * BOSS_TOUGHNESS[part->battle->difficulty]);
    enemy_note(part, EVENT_ENEMY_HURT);
    return true;
}

void enemy_destroy(Enemy *enemy) {
    Battle *battle = enemy->battle;
    const EnemyKind *kind = enemy->kind;
    Vec2 position = enemy->node->position;
    enemy->body = BODY_GHOST;
    int points = score_kill(&battle->score, kind->points);
    event_log_add(&battle->events, enemy_event(enemy, EVENT_ENEMY_KILLED, position, points));
    for (int i = 0; i < kind->fish; i++) {
        pickups_drop(&battle->pickups, PICKUP_FISH, position);
    }
    if (enemy->drop) {
        pickups_drop(&battle->pickups, enemy->drop, position);
    }
    if (kind->destroyed) {
        kind->destroyed(enemy);
    }
    if (battle->twist && battle->twist->destroyed) {
        battle->twist->destroyed(enemy);
    }
    enemy_remove(enemy);
}

bool enemy_damage(Enemy *enemy, float damage) {
    if (!enemy_is_vulnerable(enemy)) {
        return false;
    }
    if (enemy_is_boss_part(enemy)) {
        return boss_damage(enemy, damage * enemy->kind->boss_share);
    }
    enemy->health -= damage / (cats_flying(&enemy->battle->cats) > 1 ? PAIR_DOG_TOUGHNESS : 1);
    if (enemy->health <= 0) {
        enemy_destroy(enemy);
    } else {
        enemy_note(enemy, EVENT_ENEMY_HURT);
    }
    return true;
}
