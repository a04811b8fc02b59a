/* The rules that the reference games depend on, one at a time, and the oddities that stay. */
#include "fixture.h"

static void the_cat_enters_in_half_a_second(void) {
    ClassicFixture fixture;
    fixture_open(&fixture, (Launch){.start = {.seed = 1}});
    play_to(&fixture, 1);
    CHECK_EQUAL(fixture.cat->position.y, -50);
    play_to(&fixture, 30);
    CHECK(fixture.cat->position.y < 100);
    play_to(&fixture, 31);
    CHECK_EQUAL(fixture.cat->position.y, 100);
    run_destroy(fixture.run);
}

static void a_grab_includes_its_edges_and_keeps_its_offset(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    send_pointer(&fixture, INPUT_PRESS, 160 + 21.375f, 100);
    send_pointer(&fixture, INPUT_MOVE, 160, 100);
    send_pointer(&fixture, INPUT_MOVE, 200, 200);
    CHECK_EQUAL(fixture.cat->position.x, 160);

    send_pointer(&fixture, INPUT_RELEASE, 200, 200);
    send_pointer(&fixture, INPUT_PRESS, 160 + 21.25f, 100 - 22.5f);
    send_pointer(&fixture, INPUT_MOVE, 200, 200);
    CHECK_EQUAL(fixture.cat->position.x, 200 - 21.25f);
    CHECK_EQUAL(fixture.cat->position.y, 200 + 22.5f);
    run_destroy(fixture.run);
}

static void the_paw_on_the_side_it_moves_to_turns_over(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    const CatFigure *cat = &fixture.game->hero.cat;
    send_pointer(&fixture, INPUT_PRESS, 160, 100);
    send_pointer(&fixture, INPUT_MOVE, 150, 100);
    CHECK(cat->left_paw->scale.y < 0 && cat->right_paw->scale.y > 0);
    send_pointer(&fixture, INPUT_MOVE, 150, 120);
    CHECK(cat->left_paw->scale.y > 0 && cat->right_paw->scale.y < 0);
    send_pointer(&fixture, INPUT_RELEASE, 150, 120);
    CHECK(cat->left_paw->scale.y > 0 && cat->right_paw->scale.y > 0);
    run_destroy(fixture.run);
}

static void a_held_cat_waits_for_its_timer_to_fire(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    play_to(&fixture, 50);
    send_pointer(&fixture, INPUT_PRESS, 160, 100);
    play_to(&fixture, 98);
    CHECK_EQUAL(in_flight(&fixture.game->bones), 0);
    play_to(&fixture, 99);
    CHECK_EQUAL(in_flight(&fixture.game->bones), 1);
    CHECK(cues_have_sound(&fixture.cues, SOUND_FIRE));
    play_to(&fixture, 100);
    CHECK_EQUAL(fixture.game->bones.nodes[0]->position.y, 130);
    play_to(&fixture, 101);
    CHECK_NEAR(fixture.game->bones.nodes[0]->position.y, 132.5, 0.001);
    run_destroy(fixture.run);
}

static void one_bone_pierces_two_dogs_even_above_the_screen(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    park_dog(&fixture, 0, vec2(100, 300));
    park_dog(&fixture, 1, vec2(100, 530));
    bones_fire(&fixture.game->bones, vec2(100, 200));
    play_for(&fixture, 130);
    CHECK_EQUAL(fixture.run->status.score, 2 * POINTS_PER_KILL);
    run_destroy(fixture.run);
}

static void a_killed_dog_is_back_at_the_top_31_ticks_later(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    const Dog *dog = &fixture.game->dogs[2];
    park_dog(&fixture, 2, vec2(50, 300));
    bones_fire(&fixture.game->bones, vec2(50, 300));
    play_for(&fixture, 1 + 30);
    CHECK(!dog->alive && dog->boom->visible && !dog->body->visible);
    play_for(&fixture, 1);
    CHECK(dog->alive && !dog->boom->visible && dog->body->visible);
    CHECK(dog->node->position.x == 240 && dog->node->position.y == 530);
    run_destroy(fixture.run);
}

static void ramming_kills_for_no_points_and_hurts(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    park_dog(&fixture, 0, vec2(160 + 42, 100));
    play_for(&fixture, 1);
    CHECK(fixture.game->dogs[0].alive);
    park_dog(&fixture, 0, vec2(160 + 41.875f, 100));
    play_for(&fixture, 1);
    CHECK(!fixture.game->dogs[0].alive);
    CHECK_EQUAL(fixture.run->status.score, 0);
    CHECK_EQUAL(fixture.game->lives, 2);
    run_destroy(fixture.run);
}

static void the_shield_lasts_300_ticks(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    hit_cat_with_tube(&fixture);
    CHECK(fixture.cat->visible);
    play_for(&fixture, 1);
    CHECK(!fixture.cat->visible);
    play_for(&fixture, 298);
    hit_cat_with_tube(&fixture);
    CHECK_EQUAL(fixture.game->lives, 2);
    play_for(&fixture, 1);
    CHECK_EQUAL(fixture.game->lives, 1);
    run_destroy(fixture.run);
}

static void an_empty_pool_fires_nothing(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    for (int i = 0; i < BONE_COUNT; i++) {
        CHECK(bones_fire(&fixture.game->bones, vec2(20, 20)));
    }
    CHECK(!bones_fire(&fixture.game->bones, vec2(20, 20)));
    run_destroy(fixture.run);
}

static void steering_moves_240_points_a_second_and_fires_on_the_same_timer(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    send_pointer(&fixture, INPUT_STEER, 0, 1);
    play_to(&fixture, 49);
    CHECK_EQUAL(in_flight(&fixture.game->bones), 0);
    play_to(&fixture, 50);
    CHECK_EQUAL(in_flight(&fixture.game->bones), 1);
    play_to(&fixture, 100);
    CHECK_NEAR(fixture.cat->position.y, 100 + 240, 0.01);

    send_pointer(&fixture, INPUT_STEER, 0, 0);
    play_to(&fixture, 148);
    CHECK_NEAR(fixture.cat->position.y, 340, 0.01);
    CHECK_EQUAL(fixture.game->hero.shots_fired, 3);
    run_destroy(fixture.run);
}

static void the_cat_can_follow_the_mouse_with_no_button_held(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    fixture.profile.settings.follow_mouse = true;
    send_pointer(&fixture, INPUT_MOVE, 70.51f, 300);
    play_to(&fixture, 50);
    CHECK(fixture.cat->position.x == 70.5f && fixture.cat->position.y == 300);
    CHECK_EQUAL(in_flight(&fixture.game->bones), 1);
    run_destroy(fixture.run);
}

static void the_lesson_goes_once_the_player_has_fired(void) {
    ClassicFixture fixture;
    fixture_open_quiet(&fixture);
    CHECK_CONTAINS(fixture.run->status.hint, "Hold the cat");
    send_pointer(&fixture, INPUT_PRESS, 160, 100);
    play_to(&fixture, 50);
    CHECK_TEXT(fixture.run->status.hint, "");
    CHECK(fixture.run->status.progress.lessons & LESSON_CLASSIC_MOVE);
    run_destroy(fixture.run);
}

static void the_pilot_lasts_five_minutes_and_scores_well(void) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        ClassicFixture fixture;
        fixture_open(&fixture, (Launch){.start = {.seed = seed}, .driver = DRIVER_PILOT});
        play_to(&fixture, 5 * 60 * TICKS_PER_SECOND);
        CHECK(!fixture.run->status.over);
        CHECK(fixture.run->status.score > 80000);
        run_destroy(fixture.run);
    }
}

int main(void) {
    RUN(the_cat_enters_in_half_a_second);
    RUN(a_grab_includes_its_edges_and_keeps_its_offset);
    RUN(the_paw_on_the_side_it_moves_to_turns_over);
    RUN(a_held_cat_waits_for_its_timer_to_fire);
    RUN(one_bone_pierces_two_dogs_even_above_the_screen);
    RUN(a_killed_dog_is_back_at_the_top_31_ticks_later);
    RUN(ramming_kills_for_no_points_and_hurts);
    RUN(the_shield_lasts_300_ticks);
    RUN(an_empty_pool_fires_nothing);
    RUN(steering_moves_240_points_a_second_and_fires_on_the_same_timer);
    RUN(the_cat_can_follow_the_mouse_with_no_button_held);
    RUN(the_lesson_goes_once_the_player_has_fired);
    RUN(the_pilot_lasts_five_minutes_and_scores_well);
}
