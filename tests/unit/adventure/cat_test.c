#include "arena.h"

static void steer(Battle *battle, Vec2 direction) {
    run_input(run_of(battle), &(InputEvent){INPUT_STEER, DEVICE_KEYBOARD, direction});
}

static float speed_when_steered(Vec2 direction, bool focused) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    if (focused) {
        hold(battle, BUTTON_FOCUS);
    }
    steer(battle, direction);
    play(battle, 30);
    steer(battle, vec2(0, 0));
    play(battle, 30);
    float speed = 2 * vec2_distance(battle->cats.all[0].position, CAT_HOME);
    run_destroy(arena.run);
    return speed;
}

static void it_flies_at_240_or_100_focused_and_stops_dead(void) {
    CHECK_NEAR(speed_when_steered(vec2(1, 0), false), 240, 0.1);
    CHECK_NEAR(speed_when_steered(vec2(1, 1), false), 240, 0.1);
    CHECK_NEAR(speed_when_steered(vec2(-1, 0), true), 100, 0.1);
}

static void a_drag_from_anywhere_moves_it_by_as_much(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    point(battle, INPUT_PRESS, vec2(10, 400));
    point(battle, INPUT_MOVE, vec2(40, 420));
    point(battle, INPUT_RELEASE, vec2(40, 420));
    point(battle, INPUT_MOVE, vec2(300, 20));
    play(battle, 1);
    CHECK_EQUAL(battle->cats.all[0].position.x, CAT_HOME.x + 30);
    CHECK_EQUAL(battle->cats.all[0].position.y, CAT_HOME.y + 20);
    run_destroy(arena.run);
}

static void drag(Battle *battle, float speed, int ticks) {
    for (int i = 0; i < ticks; i++) {
        point(battle, INPUT_MOVE,
              vec2_add(battle->steering[0].pointer, vec2(speed * TICK_SECONDS, 0)));
        play(battle, 1);
    }
}

static void a_slow_drag_focuses_until_it_is_fast_and_a_hit_stop_does_not_make_it_so(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    const Cat *cat = &battle->cats.all[0];
    point(battle, INPUT_PRESS, vec2(10, 400));
    drag(battle, 90, 14);
    CHECK(!cat->focused);
    drag(battle, 90, 1);
    CHECK(cat->focused);
    battle_hit_stop(battle);
    drag(battle, 200, 6);
    CHECK(cat->focused && !battle->frozen);
    drag(battle, 300, 1);
    CHECK(!cat->focused);
    run_destroy(arena.run);
}

static void with_the_option_it_follows_a_mouse_that_is_not_held(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    arena.profile.settings.follow_mouse = true;
    point(battle, INPUT_MOVE, vec2(60, 200));
    play(battle, 10);
    CHECK_NEAR(vec2_distance(battle->cats.all[0].position, vec2(60, 200)), 0, 0.01);
    run_destroy(arena.run);
}

static void only_its_star_is_hit_and_a_near_miss_grazes_once(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    float touching = 3 + BULLET_RADII[BULLET_ROUND];
    place_bullet(battle, vec2(CAT_HOME.x + touching + 0.1f, CAT_HOME.y));
    play(battle, 60);
    CHECK_EQUAL(battle->cats.all[0].lives_lost, 0);
    CHECK_EQUAL(battle->score.tally.grazes, 1);
    CHECK(run_of(battle)->status.score > 0 && view_of(battle)->cats[0].shine_ticks > 0);

    place_bullet(battle, vec2(CAT_HOME.x + touching - 0.1f, CAT_HOME.y));
    play(battle, 60);
    CHECK_EQUAL(battle->cats.all[0].lives_lost, 1);
    run_destroy(arena.run);
}

static void the_fastest_drag_passes_through_nothing(void) {
    static const EnemyKind POST = {.body = BODY_ARMOURED, .half_size = {2, 30}};
    for (int is_bullet = 0; is_bullet <= 1; is_bullet++) {
        Arena arena;
        Battle *battle = arena_open(&arena);
        place_cat(battle, vec2(20, 90));
        if (is_bullet) {
            place_bullet(battle, vec2(150, 90));
        } else {
            enemy_spawn(battle, &POST, vec2(150, 90), 1);
        }
        point(battle, INPUT_PRESS, vec2(20, 90));
        point(battle, INPUT_MOVE, vec2(300, 90));
        play(battle, 20);
        CHECK_EQUAL(battle->cats.all[0].lives_lost, 1);
        run_destroy(arena.run);
    }
}

static void a_hit_costs_a_life_and_a_power_clears_the_bullets_and_shields_for_3_s(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    Cat *cat = &battle->cats.all[0];
    CHECK(cat->lives == 2 && cat->bombs == 3);
    cat->power = 3;
    cat->bombs = 0;
    place_bullet(battle, vec2(20, 450));
    place_bullet(battle, CAT_HOME);
    play(battle, 1);
    CHECK(cat->lives == 1 && cat->power == 2 && cat->bombs == 3);
    CHECK_EQUAL(battle->bullets.count, 0);

    place_bullet(battle, CAT_HOME);
    int hit_at = battle->clock;
    while (!cat->deathbomb_ticks) {
        play(battle, 1);
    }
    CHECK_NEAR(battle->clock - hit_at, 180, 1);
    run_destroy(arena.run);
}

static int lives_lost_with_a_bomb_after(int ticks) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    place_bullet(battle, CAT_HOME);
    play(battle, 1 + ticks);
    hold(battle, BUTTON_ACTION);
    play(battle, 60);
    int lost = battle->cats.all[0].lives_lost;
    run_destroy(arena.run);
    return lost;
}

/* The hit is first shown after its own tick, and a press is taken between ticks. */
static void a_bomb_within_200_ms_of_a_hit_saves_it(void) {
    CHECK_EQUAL(lives_lost_with_a_bomb_after(0), 0);
    CHECK_EQUAL(lives_lost_with_a_bomb_after(11), 0);
    CHECK_EQUAL(lives_lost_with_a_bomb_after(12), 1);
}

static void a_bomb_clears_bullets_hurts_dogs_and_runs_out(void) {
    static const EnemyKind DOG = {.radius = 10, .health = 20};
    Arena arena;
    Battle *battle = arena_open(&arena);
    enemy_spawn(battle, &DOG, vec2(20, 400), 1);
    for (int bomb = 1; bomb <= 4; bomb++) {
        place_bullet(battle, vec2(300, 470));
        hold(battle, BUTTON_ACTION);
        play(battle, 70);
        CHECK_EQUAL(battle->bullets.count, bomb == 4);
    }
    CHECK_EQUAL(battle->score.tally.kills, 1);
    run_destroy(arena.run);
}

static void the_third_hit_ends_the_game_and_fixes_the_score(void) {
    Arena arena;
    Battle *battle = arena_open(&arena);
    for (int hit = 1; hit <= 3; hit++) {
        CHECK(!run_of(battle)->status.over);
        place_bullet(battle, CAT_HOME);
        play(battle, 220);
    }
    CHECK(run_of(battle)->status.over && run_of(battle)->status.finished);
    score_add(&battle->score, 100);
    CHECK_EQUAL(battle->score.points, 0);
    run_destroy(arena.run);
}

int main(void) {
    RUN(it_flies_at_240_or_100_focused_and_stops_dead);
    RUN(a_drag_from_anywhere_moves_it_by_as_much);
    RUN(a_slow_drag_focuses_until_it_is_fast_and_a_hit_stop_does_not_make_it_so);
    RUN(with_the_option_it_follows_a_mouse_that_is_not_held);
    RUN(only_its_star_is_hit_and_a_near_miss_grazes_once);
    RUN(the_fastest_drag_passes_through_nothing);
    RUN(a_hit_costs_a_life_and_a_power_clears_the_bullets_and_shields_for_3_s);
    RUN(a_bomb_within_200_ms_of_a_hit_saves_it);
    RUN(a_bomb_clears_bullets_hurts_dogs_and_runs_out);
    RUN(the_third_hit_ends_the_game_and_fixes_the_score);
}
