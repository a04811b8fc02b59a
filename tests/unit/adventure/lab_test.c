/* The laboratory's fences and vats. */
#include "arena.h"
#include "game/adventure/enemies/dogs.h"
#include "game/adventure/stages/lab/lab.h"

/* Its shots go up the edge, past everything. */
static Battle *open_with_cat_aside(Arena *arena) {
    Battle *battle = arena_open(arena);
    place_cat(battle, vec2(0, 300));
    hold(battle, BUTTON_FOCUS);
    return battle;
}

static Enemy *light_fence(Battle *battle, const EnemyKind *kind) {
    Enemy *fence = enemy_spawn(battle, kind, vec2(200, 300), 1);
    play(battle, BEAM_WARNING_TICKS + 2);
    CHECK(battle->beams.count == 1 && beam_burns(&battle->beams.all[0]));
    return fence;
}

/* They take the two slots after their fence's. */
static Enemy *pylon_of(Enemy *fence, int which) {
    CHECK(fence[1 + which].carrier == fence);
    return &fence[1 + which];
}

static void a_fence_falls_with_either_pylon(void) {
    for (int which = 0; which < 2; which++) {
        Arena arena;
        Battle *battle = open_with_cat_aside(&arena);
        CHECK(enemy_damage(pylon_of(light_fence(battle, &FENCE), which), 1000));
        CHECK_EQUAL(battle->beams.count, 0);
        play(battle, 30);
        CHECK_EQUAL(battle->beams.count, 0);
        CHECK_EQUAL(battle->score.tally.kills, 2);
        run_destroy(arena.run);
    }
}

static void a_fence_that_is_put_out_warns_before_it_burns_again(void) {
    Arena arena;
    Battle *battle = open_with_cat_aside(&arena);
    light_fence(battle, &FENCE);
    battle_cancel_fire(battle, false);
    play(battle, 2);
    CHECK(battle->beams.count == 1 && !beam_burns(&battle->beams.all[0]));
    run_destroy(arena.run);
}

static void a_turning_beam_stays_between_its_pylons(void) {
    Arena arena;
    Battle *battle = open_with_cat_aside(&arena);
    Enemy *fence = light_fence(battle, &TURNSTILE);
    play(battle, 40);
    const Beam *beam = &battle->beams.all[0];
    Vec2 reach = heading_vector(beam->heading, beam->length);
    CHECK(fabsf(reach.y) > 50);
    Vec2 end = vec2_add(pylon_of(fence, 0)->node->position, reach);
    CHECK_NEAR(vec2_distance(end, pylon_of(fence, 1)->node->position), 0, 3);
    run_destroy(arena.run);
}

static void a_burst_runs_along_vats_and_takes_only_the_dogs_beside_them(void) {
    Arena arena;
    Battle *battle = open_with_cat_aside(&arena);
    Enemy *first = enemy_spawn(battle, &VAT, vec2(100, 400), 1);
    CHECK(!enemy_damage(first, 1000));
    play(battle, 2 * TICKS_PER_SECOND);
    enemy_spawn(battle, &VAT, vec2(160, 400), 1);
    enemy_spawn(battle, &VAT, vec2(220, 400), 1);
    const Enemy *near = enemy_spawn(battle, &COLLIE, vec2(280, 400), 1);
    const Enemy *far = enemy_spawn(battle, &COLLIE, vec2(220, 300), 1);
    CHECK(enemy_damage(first, 1000));
    CHECK_EQUAL(battle->score.tally.kills, 1);
    play(battle, 40);
    CHECK_EQUAL(battle->score.tally.kills, 4);
    CHECK(!near->kind && far->kind);
    run_destroy(arena.run);
}

static void a_burst_hurts_a_boss_without_finishing_it(void) {
    Arena arena;
    Battle *battle = open_with_cat_aside(&arena);
    boss_start(battle, &IGOR);
    while (battle->boss.state != BOSS_ATTACKING) {
        play(battle, 1);
    }
    enemy_destroy(enemy_spawn(battle, &VAT, BOSS_HOME, 1));
    play(battle, 20);
    CHECK(battle->boss.health < 1 && battle->boss.health > 0.8f);
    run_destroy(arena.run);
}

int main(void) {
    RUN(a_fence_falls_with_either_pylon);
    RUN(a_fence_that_is_put_out_warns_before_it_burns_again);
    RUN(a_turning_beam_stays_between_its_pylons);
    RUN(a_burst_runs_along_vats_and_takes_only_the_dogs_beside_them);
    RUN(a_burst_hurts_a_boss_without_finishing_it);
    return 0;
}
