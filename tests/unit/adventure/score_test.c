#include "arena.h"

static void quick_kills_are_worth_more_until_the_chain_breaks(void) {
    static const EnemyKind DOG = {.radius = 10, .health = 1, .points = 100};
    Arena arena;
    Battle *battle = arena_open(&arena);
    int worth[11];
    for (int kill = 0; kill < 11; kill++) {
        play(battle, kill < 10 ? 60 : 120);
        int before = battle->score.points;
        enemy_damage(enemy_spawn(battle, &DOG, vec2(20, 400), 1), 1);
        worth[kill] = battle->score.points - before;
    }
    CHECK(worth[0] == 100 && worth[9] == 200 && worth[10] == 100);
    run_destroy(arena.run);
}

static int worth_of_a_fish(float cat_height, float fish_x) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    place_cat(battle, vec2(20, cat_height));
    pickups_drop(&battle->pickups, PICKUP_FISH, vec2(fish_x, cat_height));
    play(battle, 120);
    int worth = battle->score.points;
    run_destroy(arena.run);
    return worth;
}

static void fish_are_worth_more_high_up_where_they_come_by_themselves(void) {
    CHECK_EQUAL(worth_of_a_fish(40, 20), 50);
    CHECK_EQUAL(worth_of_a_fish(330, 20), 300);
    CHECK_EQUAL(worth_of_a_fish(310, 300), 0);
    CHECK_EQUAL(worth_of_a_fish(330, 300), 300);
}

static void set_scores_give_a_life_once(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    score_add(&battle->score, 119999);
    CHECK_EQUAL(battle->cats.all[0].lives, 2);
    score_add(&battle->score, 1);
    score_add(&battle->score, 1);
    CHECK_EQUAL(battle->cats.all[0].lives, 3);
    run_destroy(arena.run);
}

typedef enum Conduct { UNTOUCHED, BOMBED, HIT, TIMED_OUT } Conduct;

static int bonuses_for(Conduct conduct) {
    static const EnemyKind BODY = {.radius = 20, .boss_share = 1};
    static const Phase WAITING = {.name = "Waiting", .health = 1000, .seconds = 5};
    const BossKind kind = {
        .name = "Dummy", .is_midboss = true, .body = &BODY, .phases = {&WAITING}};
    Arena arena;
    Battle *battle = arena_open(&arena);
    boss_start(battle, &kind);
    while (battle->boss.state != BOSS_ATTACKING) {
        CHECK(!enemy_damage(battle->boss.enemy, 1000));
        play(battle, 1);
    }
    if (conduct == BOMBED) {
        hold(battle, BUTTON_ACTION);
    } else if (conduct == HIT) {
        place_bullet(battle, CAT_HOME);
    }
    play(battle, 60);
    enemy_damage(battle->boss.enemy, conduct == TIMED_OUT ? 0 : 1000);
    play(battle, 300);
    CHECK(!battle->boss.kind);
    int bonuses = battle->score.tally.flawless_phases;
    run_destroy(arena.run);
    return bonuses;
}

static void a_phase_pays_its_bonus_only_if_beaten_untouched(void) {
    CHECK_EQUAL(bonuses_for(UNTOUCHED), 1);
    CHECK_EQUAL(bonuses_for(BOMBED), 0);
    CHECK_EQUAL(bonuses_for(HIT), 0);
    CHECK_EQUAL(bonuses_for(TIMED_OUT), 0);
}

static void a_grade_weighs_dogs_phases_and_lives(void) {
    const Tally all = {.kills = 200, .dogs = 200, .flawless_phases = 5, .phases = 5};
    const Tally half = {.kills = 100, .dogs = 200, .flawless_phases = 3, .phases = 6};
    CHECK_EQUAL(grade_of(&all, 0), GRADE_S);
    CHECK_EQUAL(grade_of(&all, 1), GRADE_A);
    CHECK_EQUAL(grade_of(&half, 0), GRADE_B);
    CHECK_EQUAL(grade_of(&half, 1), GRADE_C);
    CHECK_EQUAL(grade_of(&half, 9), GRADE_D);
    CHECK_EQUAL(grade_of(&(Tally){.flawless_phases = 3, .phases = 3}, 0), GRADE_S);
}

int main(void) {
    RUN(quick_kills_are_worth_more_until_the_chain_breaks);
    RUN(fish_are_worth_more_high_up_where_they_come_by_themselves);
    RUN(set_scores_give_a_life_once);
    RUN(a_phase_pays_its_bonus_only_if_beaten_untouched);
    RUN(a_grade_weighs_dogs_phases_and_lives);
}
