#include "arena.h"
#include "game/adventure/stages/orbit/orbit.h"

static Arena arena;

static int count_of_kind(const Battle *battle, const EnemyKind *kind) {
    int count = 0;
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        count += battle->enemies.all[i].kind == kind;
    }
    return count;
}

/* How far to the right a bullet has gone that was fired straight down, on the left of a well. */
static float bend(Difficulty difficulty, float well_height) {
    static const Volley ONE = {.kind = BULLET_ROUND, .count = {1, 1, 1}, .speed = 140};
    Battle *battle = arena_open_stage(&arena, 4, difficulty);
    enemy_spawn(battle, &WELL, vec2(CENTRE_X, well_height), 1);
    play(battle, TICKS_PER_SECOND);
    CHECK(bullets_fire(&battle->bullets, &ONE, vec2(80, 440), 0, 1));
    while (battle->bullets.count == 1 && battle->bullets.all[0].position.y > 200) {
        play(battle, 1);
    }
    float across = battle->bullets.all[0].position.x - 80;
    run_destroy(run_of(battle));
    return across;
}

static void a_well_bends_a_bullet_alike_on_every_difficulty(void) {
    float normal = bend(DIFFICULTY_NORMAL, 300);
    CHECK(normal > 40);
    CHECK_NEAR(bend(DIFFICULTY_EASY, 300), normal, 3);
    CHECK_NEAR(bend(DIFFICULTY_HARD, 300), normal, 3);
}

static void a_well_off_the_screen_bends_nothing(void) {
    CHECK_EQUAL(bend(DIFFICULTY_NORMAL, SCREEN_HEIGHT + 40), 0);
}

static void a_rock_breaks_into_two_that_fly_apart(void) {
    Battle *battle = arena_open(&arena);
    enemy_destroy(enemy_spawn(battle, &LARGE_ROCK, vec2(CENTRE_X, 400), 1));
    CHECK_EQUAL(count_of_kind(battle, &MEDIUM_ROCK), 2);
    Enemy *pieces = &battle->enemies.all[1];
    CHECK(pieces[0].drift.x < 0 && pieces[1].drift.x > 0);
    enemy_destroy(&pieces[0]);
    CHECK_EQUAL(count_of_kind(battle, &SMALL_ROCK), 2);
    run_destroy(run_of(battle));
}

static void every_dog_from_behind_comes_up_a_marked_lane(void) {
    Battle *battle = arena_open(&arena);
    battle->stage = &ORBIT;
    int entries = 0;
    while (!boss_shows_card(&battle->boss)) {
        battle->cats.all[0].shield_ticks = HIT_SHIELD_TICKS;
        play(battle, 1);
        for (int i = 0; i < battle->enemies.slots_used && !battle->frozen; i++) {
            const Enemy *enemy = &battle->enemies.all[i];
            if (enemy->kind && enemy->age == 1 && enemy->node->position.y < 0) {
                entries++;
                CHECK(enemy->warning.age >= TICKS_PER_SECOND);
                CHECK(shape_distance(&enemy->warning.area, vec2(enemy->node->position.x, 90)) < 0);
            }
        }
    }
    CHECK(entries >= 12);
    run_destroy(run_of(battle));
}

static int bullets_far_from_the_boss(const Battle *battle, BulletKind look) {
    int count = 0;
    for (int i = 0; i < battle->bullets.count; i++) {
        const Bullet *bullet = &battle->bullets.all[i];
        count += bullet->kind == look && vec2_distance(bullet->position, BOSS_HOME) > 110;
    }
    return count;
}

static void the_black_hole_holds_its_rings_until_it_shuts(void) {
    Battle *battle = arena_open(&arena);
    Boss *boss = &battle->boss;
    boss_start(battle, &COMMANDER_HUSKY);
    boss->phase = 3;
    battle->cats.all[0].shield_ticks = seconds_to_ticks(10);
    while (boss->state != BOSS_ATTACKING || boss->clock < seconds_to_ticks(2)) {
        play(battle, 1);
    }
    CHECK_EQUAL(bullets_far_from_the_boss(battle, BULLET_STAR), 0);
    while (boss->clock < seconds_to_ticks(3)) {
        play(battle, 1);
    }
    CHECK(bullets_far_from_the_boss(battle, BULLET_STAR) > 10);
    run_destroy(run_of(battle));
}

int main(void) {
    RUN(a_well_bends_a_bullet_alike_on_every_difficulty);
    RUN(a_well_off_the_screen_bends_nothing);
    RUN(a_rock_breaks_into_two_that_fly_apart);
    RUN(every_dog_from_behind_comes_up_a_marked_lane);
    RUN(the_black_hole_holds_its_rings_until_it_shuts);
    return 0;
}
