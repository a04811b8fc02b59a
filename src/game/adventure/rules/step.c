#include "game/adventure/rules/step.h"

#include "game/adventure/rules/behaviour.h"
#include "game/adventure/rules/boss_fight.h"
#include "game/adventure/rules/hits.h"
#include "game/adventure/rules/waves.h"

void battle_use_bomb(Battle *battle) {
    if (cat_use_bomb(&battle->cat)) {
        battle->boss.flawless = false;
        battle->beams.count = 0;
    }
}

/* Each shot hits before the next one moves, so that yarn does not chase a dog that is gone. */
static void step_shots(Battle *battle) {
    Shots *shots = &battle->shots;
    bool firing = battle_is_fighting(battle) && !battle->cat.is_out;
    weapons_tick(&battle->cat, firing);
    if (firing && battle->clock % FIRE_INTERVAL_TICKS == 0) {
        shots_fire(shots, &battle->cat);
    }
    hits_laser_and_enemies(battle, &battle->cat);
    for (int i = shots->count - 1; i >= 0; i--) {
        Shot *shot = &shots->all[i];
        if (!shot_move(shot, &battle->enemies) || hits_shot_and_enemies(battle, shot)) {
            *shot = shots->all[--shots->count];
        }
    }
}

static void step_cat(Battle *battle) {
    Cat *cat = &battle->cat;
    cat->previous = cat->position;
    cat->shield_ticks -= cat->shield_ticks > 0;
    if (cat->bomb_ticks > 0) {
        cat->bomb_ticks--;
        hits_bomb(battle, cat_bomb_area(cat));
    }
    if (cat->deathbomb_ticks > 0 && --cat->deathbomb_ticks == 0) {
        battle->boss.flawless = false;
        battle->score.chain = (Chain){0};
        battle_cancel_fire(battle, false);
        battle_hit_stop(battle);
        cat_lose_life(cat);
    }
}

void battle_step(Battle *battle) {
    waves_tick(battle);
    battle->clock++;
    steering_tick(&battle->steering, &battle->cat);

    boss_tick(battle);
    enemies_tick(battle);
    hits_cat_and_enemies(battle);

    step_shots(battle);

    beams_tick(&battle->beams);
    hits_cat_and_beams(battle);

    bullets_tick(&battle->bullets);
    hits_cat_and_bullets(battle);
    bullets_remove_spent(&battle->bullets);

    pickups_tick(&battle->pickups, &battle->cat, !battle_is_fighting(battle));
    hits_cat_and_pickups(battle);

    step_cat(battle);
    score_tick(&battle->score);
}
