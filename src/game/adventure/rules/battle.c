#include "game/adventure/rules/battle.h"

enum { HIT_STOP_TICKS = 3, BULLETS_PER_FISH = 4 };

void battle_init(Battle *battle, Node *root, Difficulty difficulty, uint32_t seed) {
    battle->root = root;
    battle->difficulty = difficulty;
    battle->random.state = seed;

    battle->cat.events = &battle->events;
    battle->score.cat = &battle->cat;
    battle->bullets.events = &battle->events;
    battle->bullets.cat = &battle->cat;
    battle->bullets.difficulty = difficulty;
    battle->beams.events = &battle->events;
    battle->beams.cat = &battle->cat;
    battle->pickups.random = &battle->random;
}

bool battle_is_fighting(const Battle *battle) {
    const Boss *boss = &battle->boss;
    bool lull = boss_is_main(boss) && (boss->state == BOSS_ARRIVING || boss->state == BOSS_FALLING);
    return battle->sends_waves && !lull;
}

void battle_cancel_fire(Battle *battle, bool reward) {
    Bullets *bullets = &battle->bullets;
    for (int i = 0; i < bullets->count; i++) {
        bullets_cancel(bullets, &bullets->all[i]);
        if (reward && i % BULLETS_PER_FISH == 0) {
            pickups_send_fish(&battle->pickups, bullets->all[i].position);
        }
    }
    bullets_remove_spent(bullets);
    battle->beams.count = 0;
}

void battle_hit_stop(Battle *battle) {
    battle->hit_stop_ticks = HIT_STOP_TICKS;
}
