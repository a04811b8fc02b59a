#include "balance/referee.h"

#include "engine/memory.h"
#include <stdio.h>

#define NEAREST_MUZZLE 60.0f

enum { HALF_A_SECOND = TICKS_PER_SECOND / 2 };

static void watch_bullets(Referee *referee, const Battle *battle) {
    for (int i = 0; i < battle->bullets.count; i++) {
        Vec2 muzzle = battle->bullets.all[i].previous;
        if (battle->bullets.all[i].age == 1) {
            referee->bullets++;
            referee->unsealed_bullets +=
                !on_screen(muzzle, 0) || muzzle.y < SCREEN_HEIGHT / 6 ||
                vec2_distance(muzzle, cats_nearest(&battle->cats, muzzle)->position) <
                    NEAREST_MUZZLE;
        }
    }
}

static void watch_beams(Referee *referee, const Battle *battle) {
    bool shown[MAX_ENEMIES] = {false};
    for (int i = 0; i < battle->beams.count; i++) {
        const Beam *beam = &battle->beams.all[i];
        ptrdiff_t source = beam->source - battle->enemies.all;
        shown[source] = true;
        referee->beams += beam->age == 1;
        referee->unwarned_beams +=
            beam_burns(beam) && referee->beam_seen_ticks[source] < HALF_A_SECOND;
    }
    for (int i = 0; i < MAX_ENEMIES; i++) {
        referee->beam_seen_ticks[i] = shown[i] ? referee->beam_seen_ticks[i] + 1 : 0;
    }
}

static void watch_enemy(Referee *referee, Watched *watched, const Enemy *enemy) {
    Vec2 place = enemy->node->position;
    if (watched->kind != enemy->kind || enemy->clock < watched->clock) {
        /* One that is thrown, or splits off, starts on the screen and enters from nowhere. */
        *watched = (Watched){enemy->kind, .health = enemy->health, .seen = on_screen(place, 0)};
    }
    watched->clock = enemy->clock;
    watched->warned_ticks += enemy->warning.ticks > 0;
    if (!watched->seen && enemy->age > 0) {
        watched->seen = true;
        if (enemy_is_harmful(enemy) && place.y < SCREEN_HEIGHT / 2) {
            referee->low_entries++;
            referee->unwarned_entries += watched->warned_ticks < HALF_A_SECOND;
        }
    }
    referee->hurt_off_screen +=
        enemy->health < watched->health && !watched->on_screen && !on_screen(place, 0);
    watched->health = enemy->health;
    watched->on_screen = on_screen(place, 0);
}

static void watch_boss(Referee *referee, const Boss *boss) {
    if (boss->kind && boss->state == BOSS_ATTACKING && boss->clock == 0) {
        referee->attacks++;
        referee->sudden_attacks += referee->wound_up_ticks < TICKS_PER_SECOND;
    }
    bool winding = boss->kind && boss->state == BOSS_WINDING_UP;
    referee->wound_up_ticks = winding ? referee->wound_up_ticks + 1 : 0;
}

static void watch_flashes(Referee *referee, const Effects *effects, int now) {
    if (effects->flash > referee->flash) {
        referee->flash_ticks[referee->flashes++ % COUNT_OF(referee->flash_ticks)] = now;
        int recent = 0;
        for (int i = 0; i < COUNT_OF(referee->flash_ticks) && i < referee->flashes; i++) {
            recent += now - referee->flash_ticks[i] <= TICKS_PER_SECOND;
        }
        if (recent > referee->most_flashes_in_a_second) {
            referee->most_flashes_in_a_second = recent;
        }
    }
    referee->flash = effects->flash;
}

/* Idle is nothing to shoot and nothing to dodge. */
static void watch_idleness(Referee *referee, const Battle *battle) {
    bool busy = battle->bullets.count > 0 || !battle_is_fighting(battle);
    for (int i = 0; i < battle->enemies.slots_used && !busy; i++) {
        const Enemy *enemy = &battle->enemies.all[i];
        busy = enemy_is_vulnerable(enemy) || (enemy_is_harmful(enemy) && enemy->age > 0);
    }
    referee->idle_ticks = busy ? 0 : referee->idle_ticks + 1;
    if (referee->idle_ticks > referee->longest_idle_ticks) {
        referee->longest_idle_ticks = referee->idle_ticks;
        referee->idlest_at = ticks_to_seconds(battle->wave_clock);
        referee->idlest_stage = battle->stage_number;
    }
}

void referee_watch(Referee *referee, const Run *run) {
    const Battle *battle = &adventure_of(run)->campaign.battle;
    if (battle->frozen) {
        return;
    }
    watch_bullets(referee, battle);
    watch_beams(referee, battle);
    for (int i = 0; i < MAX_ENEMIES; i++) {
        if (battle->enemies.all[i].kind) {
            watch_enemy(referee, &referee->enemies[i], &battle->enemies.all[i]);
        } else {
            referee->enemies[i].kind = NULL;
        }
    }
    watch_boss(referee, &battle->boss);
    watch_flashes(referee, &adventure_of(run)->view.effects, run->ticks);
    watch_idleness(referee, battle);
}

bool referee_passes(const Referee *referee, const char *game) {
    const struct {
        const char *what;
        int count, most;
    } rules[] = {{"unsealed bullets", referee->unsealed_bullets, 0},
                 {"unwarned beams", referee->unwarned_beams, 0},
                 {"unwarned entries", referee->unwarned_entries, 0},
                 {"sudden attacks", referee->sudden_attacks, 0},
                 {"hits off the screen", referee->hurt_off_screen, 0},
                 {"flashes in a second", referee->most_flashes_in_a_second, 3},
                 {"idle ticks", referee->longest_idle_ticks, 3 * TICKS_PER_SECOND}};
    bool fair = referee->bullets > 0;
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].count > rules[i].most) {
            printf("%s: %d %s\n", game, rules[i].count, rules[i].what);
            fair = false;
        }
    }
    return fair;
}
