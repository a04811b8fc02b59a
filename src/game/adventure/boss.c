#include "game/adventure/battle.h"

#include <meowstar/action.h>

#define ENTRY_SECONDS 1.2f
#define CHARGE_COLOR ((Color){255, 215, 130, 200})

enum { HIT_GLOW = 46, FALL_TICKS = 140, MIDBOSS_FALL_TICKS = 36, PHASE_POINTS = 2000 };

static const float TOUGHNESS[DIFFICULTY_COUNT] = {0.85f, 1, 1.05f};

static void enter_state(Boss *boss, BossState state) {
    boss->state = state;
    boss->clock = 0;
    /* It flies to its place unannounced, so it hurts to touch only while it attacks. */
    boss->enemy->body = state == BOSS_ATTACKING ? BODY_SOLID : BODY_GROUNDED;
}

void boss_start(Battle *battle, const BossKind *kind) {
    Boss *boss = &battle->boss;
    if (battle->enemies.slots_used == MAX_ENEMIES) {
        enemies_remove_all(battle);
    }
    if (kind->portrait) {
        enemies_dismiss(battle);
        battle_cease_fire(battle, true);
        battle_sound(battle, SOUND_SIREN);
    }
    *boss = (Boss){.kind = kind};
    boss->enemy = enemy_spawn(battle, kind->body, vec2(CENTRE_X, SCREEN_HEIGHT + 90), 1);
    boss_figure_build(boss);
    enter_state(boss, BOSS_ARRIVING);
    node_run(boss->enemy->node, EASE_OUT(MOVE_TO(ENTRY_SECONDS, BOSS_HOME.x, BOSS_HOME.y)));
}

static void wind_up(Battle *battle) {
    Boss *boss = &battle->boss;
    enter_state(boss, BOSS_WINDING_UP);
    boss->health = 1;
    boss->flawless = true;
    battle_sound(battle, SOUND_WIND_UP);
    node_stop_actions(boss->enemy->node);
    node_run(boss->enemy->node, EASE_IN_OUT(MOVE_TO(0.9f, BOSS_HOME.x, BOSS_HOME.y)));
    if (boss_phase(boss)->begin) {
        boss_phase(boss)->begin(boss->enemy);
    }
}

static void end_phase(Battle *battle) {
    Boss *boss = &battle->boss;
    Vec2 position = boss->enemy->node->position;
    bool beaten = boss->health <= 0;
    boss->health = 0;
    battle_cease_fire(battle, beaten);
    enemies_dismiss(battle);
    effects_explode(battle, position, 34);
    if (beaten) {
        effects_jolt(battle);
        score_add(battle, PHASE_POINTS);
        battle_sound(battle, SOUND_PHASE_CLEAR);
    }
    if (beaten && boss->flawless && !battle->cat.doom) {
        score_flawless_phase(battle, position);
    }
    if (!boss->kind->phases[boss->phase + 1]) {
        enter_state(boss, BOSS_FALLING);
        return;
    }
    if (boss->kind->portrait && battle->cat.power < MAX_POWER) {
        pickups_drop(battle, GIFT_POWER, position);
    }
    boss->phase++;
    wind_up(battle);
}

bool boss_damage(Enemy *part, float damage) {
    Boss *boss = &part->battle->boss;
    if (boss->state != BOSS_ATTACKING) {
        return false;
    }
    boss->health -= damage / (boss_phase(boss)->health * TOUGHNESS[part->battle->difficulty]);
    part->node->flash = HIT_GLOW;
    return true;
}

static void attack(Battle *battle) {
    Boss *boss = &battle->boss;
    const Phase *phase = boss_phase(boss);
    if (boss->health <= 0 || boss->clock >= ticks_of(phase->seconds)) {
        end_phase(battle);
        return;
    }
    if (phase->sway > 0) {
        float eased_in = progress_of(boss->clock, TICKS_PER_SECOND);
        Vec2 drift = {phase->sway * oscillate(boss->clock, phase->sway_seconds),
                      8 * oscillate(boss->clock, phase->sway_seconds / 2)};
        boss->enemy->node->position = vec2_advance(BOSS_HOME, drift, eased_in);
    }
    guns_fire(boss->enemy, phase->guns, boss->clock);
    if (phase->act) {
        phase->act(boss->enemy, boss->clock);
    }
}

static void blow_up(Battle *battle) {
    Boss *boss = &battle->boss;
    Vec2 position = boss->enemy->node->position;
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        const Enemy *part = &battle->enemies.all[i];
        if (enemy_rides(part, boss->enemy)) {
            effects_explode(battle, part->node->position, 18);
        }
    }
    effects_explode(battle, position, 48);
    effects_ring(battle, position, 20, 240, CHARGE_COLOR);
    effects_jolt(battle);
    for (int i = 0; i < 10 && !boss->kind->portrait; i++) {
        pickups_drop(battle, GIFT_FISH, position);
    }
    if (boss->kind->gift) {
        pickups_drop(battle, boss->kind->gift, position);
    }
    enemy_remove(boss->enemy);
    *boss = (Boss){0};
}

static void fall(Battle *battle) {
    Boss *boss = &battle->boss;
    Node *node = boss->enemy->node;
    int ticks = boss->kind->portrait ? FALL_TICKS : MIDBOSS_FALL_TICKS;
    node->position = vec2_add(node->position, vec2(oscillate(boss->clock, 0.12f), -0.25f));
    if (boss->clock % 10 == 0) {
        float heading = random_between(&battle->decoration, 0, 360);
        effects_explode(battle, vec2_add(node->position, heading_vector(heading, 32)), 16);
        effects_shake(battle, 2.5f);
    }
    if (boss->kind->portrait && boss->clock == ticks - 36) {
        battle_sound(battle, SOUND_BOSS_DOWN);
    }
    if (boss->clock >= ticks) {
        blow_up(battle);
    }
}

void boss_tick(Battle *battle) {
    Boss *boss = &battle->boss;
    if (!boss->kind) {
        return;
    }
    boss->clock++;
    boss_figure_animate(boss);
    if (boss->state == BOSS_ARRIVING) {
        if (boss->clock == ticks_of(ENTRY_SECONDS) / 2) {
            battle_sound(battle, SOUND_BARK);
        }
        if (boss->clock >= (boss->kind->portrait ? BOSS_CARD_TICKS : ticks_of(ENTRY_SECONDS))) {
            wind_up(battle);
        }
    } else if (boss->state == BOSS_WINDING_UP) {
        if (boss->clock % 16 == 1 && boss->clock < WIND_UP_TICKS - 16) {
            effects_ring(battle, boss->enemy->node->position, 110, 14, CHARGE_COLOR);
        }
        if (boss->clock >= WIND_UP_TICKS) {
            enter_state(boss, BOSS_ATTACKING);
        }
    } else if (boss->state == BOSS_ATTACKING) {
        attack(battle);
    } else {
        fall(battle);
    }
}
