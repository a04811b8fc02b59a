/* The cat's fire, and the pickups that change it. */
#include "arena.h"
#include <stdlib.h>

static const EnemyKind DUMMY = {.radius = 22, .health = 1000};
static const EnemyKind SHIELD = {.body = BODY_ARMOURED, .half_size = {60, 1}};

typedef struct Range {
    Weapon weapon;
    int power;
    Vec2 target;
    bool focused;
    float shield_height; /* 0 for none */
} Range;

static float damage_in_three_seconds(Range range) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    battle->cats.all[0].weapon = range.weapon;
    battle->cats.all[0].power = range.power;
    if (range.focused) {
        hold(battle, BUTTON_FOCUS);
    }
    if (range.shield_height > 0) {
        enemy_spawn(battle, &SHIELD, vec2(CENTRE_X, range.shield_height), 1);
    }
    const Enemy *dummy = enemy_spawn(battle, &DUMMY, range.target, 1);
    play(battle, 180);
    float damage = DUMMY.health - dummy->health;
    run_destroy(arena.run);
    return damage;
}

static void it_fires_ten_volleys_a_second_by_itself(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    int volleys = 0;
    for (int tick = 0; tick < 60; tick++) {
        battle->shots.count = 0;
        play(battle, 1);
        volleys += battle->shots.count > 0;
    }
    CHECK_EQUAL(volleys, 10);
    CHECK_NEAR(vec2_length(battle->shots.all[0].velocity), 900, 1);
    run_destroy(arena.run);
}

static void every_power_level_of_every_weapon_is_stronger(void) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        float last = 0;
        for (int power = 1; power <= 4; power++) {
            float damage = damage_in_three_seconds((Range){weapon, power, {160, 300}, true});
            CHECK(damage > last);
            last = damage;
        }
    }
}

static void focusing_narrows_the_bones(void) {
    CHECK(damage_in_three_seconds((Range){WEAPON_BONES, 4, {240, 380}}) > 0);
    CHECK_EQUAL(damage_in_three_seconds((Range){WEAPON_BONES, 4, {240, 380}, true}), 0);
    CHECK(damage_in_three_seconds((Range){WEAPON_BONES, 4, {160, 380}, true}) >
          2 * damage_in_three_seconds((Range){WEAPON_BONES, 4, {160, 380}}));
}

static void only_yarn_finds_a_dog_at_the_side(void) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        CHECK_EQUAL(damage_in_three_seconds((Range){weapon, 1, {20, 250}}) > 0,
                    weapon == WEAPON_YARN);
    }
}

/* A shot moves 15 points in a tick, so these heights meet it at every part of a step. */
static void only_the_laser_passes_the_thinnest_shield(void) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        for (int height = 200; height < 215; height++) {
            Range range = {weapon, 2, {160, 300}, true, (float)height};
            CHECK_EQUAL(damage_in_three_seconds(range) > 0, weapon == WEAPON_LASER);
        }
    }
}

static void nothing_off_the_screen_is_hurt(void) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        CHECK(damage_in_three_seconds((Range){weapon, 4, {160, 479}, true}) > 0);
        CHECK_EQUAL(damage_in_three_seconds((Range){weapon, 4, {160, 481}, true}), 0);
    }
}

static void the_laser_burns_as_fast_as_its_table_says(void) {
    CHECK_NEAR(damage_in_three_seconds((Range){WEAPON_LASER, 1, {160, 300}}), 3 * 36, 0.1f);
    CHECK_NEAR(damage_in_three_seconds((Range){WEAPON_LASER, 4, {160, 300}, true}), 3 * 54, 0.1f);
}

static void the_laser_ends_on_a_boss_and_spares_what_is_behind(void) {
    static const EnemyKind BODY = {.half_size = {40, 20}, .boss_share = 1};
    static const Phase IDLE = {.health = 9000, .seconds = 60};
    static const BossKind BOSS = {.is_midboss = true, .body = &BODY, .phases = {&IDLE}};
    Arena arena;
    Battle *battle = arena_open(&arena);
    const Laser *laser = &battle->cats.all[0].laser;
    battle->cats.all[0].weapon = WEAPON_LASER;
    boss_start(battle, &BOSS);
    play(battle, 400);
    const Enemy *before = enemy_spawn(battle, &DUMMY, vec2(CENTRE_X, 200), 1);
    const Enemy *behind = enemy_spawn(battle, &DUMMY, vec2(CENTRE_X, 450), 1);
    play(battle, 10);
    float tip = laser_ray(&battle->cats.all[0]).origin.y + laser->length + laser->width / 2;
    CHECK(laser->stopped && battle->boss.health < 1 && battle->shots.count == 0);
    CHECK_NEAR(tip, battle->boss.enemy->node->position.y - 20, 0.01f);
    CHECK(before->health < DUMMY.health && behind->health == DUMMY.health);

    place_cat(battle, vec2(20, 90));
    play(battle, 1);
    CHECK(!laser->stopped &&
          laser_ray(&battle->cats.all[0]).origin.y + laser->length > SCREEN_HEIGHT);
    run_destroy(arena.run);
}

static void each_wingman_fires_one_shot_of_a_volley(void) {
    EventLog *events = calloc(1, sizeof *events);
    CHECK(events);
    for (int power = 1; power <= MAX_POWER; power++) {
        for (Weapon weapon = WEAPON_BONES; weapon <= WEAPON_YARN; weapon += 2) {
            Cat cat = {.events = events, .position = {50, 90}, .weapon = weapon, .power = power};
            Shots shots = {0};
            shots_fire(&shots, &cat);
            CHECK_EQUAL(wingman_count(&cat), power < 3 ? 0 : 2 * (power - 2));
            for (int wingman = 0; wingman < wingman_count(&cat); wingman++) {
                int fired = 0;
                for (int i = 0; i < shots.count; i++) {
                    fired += shots.all[i].position.x == 50 + wingman_offset(&cat, wingman).x;
                }
                CHECK_EQUAL(fired, 1);
                CHECK(50 + wingman_offset(&cat, wingman).x >= 8);
            }
        }
    }
    free(events);
}

static void a_weapon_tile_gives_the_weapon_that_it_shows(void) {
    for (Weapon shown = 0; shown < WEAPON_COUNT; shown++) {
        Arena arena;
        Battle *battle = arena_open(&arena);
        pickups_drop(&battle->pickups, PICKUP_WEAPON, vec2(40, 440));
        play(battle, 40 + 80 * (int)shown);
        place_cat(battle, battle->pickups.all[0].position);
        play(battle, 1);
        CHECK_EQUAL(battle->cats.all[0].weapon, shown);
        CHECK_EQUAL(battle->cats.all[0].power, shown == WEAPON_BONES ? 2 : 1);
        run_destroy(arena.run);
    }
}

static void power_stops_at_four_and_the_surplus_scores(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    for (int taken = 1; taken <= 4; taken++) {
        CHECK_EQUAL(run_of(battle)->status.score, 0);
        pickups_drop(&battle->pickups, PICKUP_POWER, CAT_HOME);
        play(battle, 1);
    }
    CHECK(battle->cats.all[0].power == 4 && run_of(battle)->status.score > 0);
    run_destroy(arena.run);
}

int main(void) {
    RUN(it_fires_ten_volleys_a_second_by_itself);
    RUN(every_power_level_of_every_weapon_is_stronger);
    RUN(focusing_narrows_the_bones);
    RUN(only_yarn_finds_a_dog_at_the_side);
    RUN(only_the_laser_passes_the_thinnest_shield);
    RUN(nothing_off_the_screen_is_hurt);
    RUN(the_laser_burns_as_fast_as_its_table_says);
    RUN(the_laser_ends_on_a_boss_and_spares_what_is_behind);
    RUN(each_wingman_fires_one_shot_of_a_volley);
    RUN(a_weapon_tile_gives_the_weapon_that_it_shows);
    RUN(power_stops_at_four_and_the_surplus_scores);
}
