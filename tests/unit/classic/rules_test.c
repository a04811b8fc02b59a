/* The rules that the reference games depend on, one at a time, and the oddities that stay. */
#include "table.h"

static void the_cat_enters_in_half_a_second(void) {
    Table table;
    table_open(&table, (Launch){.seed = 1});
    play_to(&table, 1);
    CHECK_EQUAL(table.cat->position.y, -50);
    play_to(&table, 30);
    CHECK(table.cat->position.y < 100);
    play_to(&table, 31);
    CHECK_EQUAL(table.cat->position.y, 100);
    run_destroy(table.run);
}

static void a_grab_includes_its_edges_and_keeps_its_offset(void) {
    Table table;
    table_open_quiet(&table);
    point(&table, INPUT_PRESS, 160 + 21.375f, 100);
    point(&table, INPUT_MOVE, 160, 100);
    point(&table, INPUT_MOVE, 200, 200);
    CHECK_EQUAL(table.cat->position.x, 160);

    point(&table, INPUT_RELEASE, 200, 200);
    point(&table, INPUT_PRESS, 160 + 21.25f, 100 - 22.5f);
    point(&table, INPUT_MOVE, 200, 200);
    CHECK_EQUAL(table.cat->position.x, 200 - 21.25f);
    CHECK_EQUAL(table.cat->position.y, 200 + 22.5f);
    run_destroy(table.run);
}

static void the_paw_on_the_side_it_moves_to_turns_over(void) {
    Table table;
    table_open_quiet(&table);
    const CatFigure *cat = &table.game->hero.cat;
    point(&table, INPUT_PRESS, 160, 100);
    point(&table, INPUT_MOVE, 150, 100);
    CHECK(cat->left_paw->scale.y < 0 && cat->right_paw->scale.y > 0);
    point(&table, INPUT_MOVE, 150, 120);
    CHECK(cat->left_paw->scale.y > 0 && cat->right_paw->scale.y < 0);
    point(&table, INPUT_RELEASE, 150, 120);
    CHECK(cat->left_paw->scale.y > 0 && cat->right_paw->scale.y > 0);
    run_destroy(table.run);
}

static void a_held_cat_waits_for_its_timer_to_fire(void) {
    Table table;
    table_open_quiet(&table);
    play_to(&table, 50);
    point(&table, INPUT_PRESS, 160, 100);
    play_to(&table, 98);
    CHECK_EQUAL(in_flight(&table.game->bones), 0);
    play_to(&table, 99);
    CHECK_EQUAL(in_flight(&table.game->bones), 1);
    CHECK(table.cues.sounds >> SOUND_FIRE & 1);
    play_to(&table, 100);
    CHECK_EQUAL(table.game->bones.nodes[0]->position.y, 130);
    play_to(&table, 101);
    CHECK_NEAR(table.game->bones.nodes[0]->position.y, 132.5, 0.001);
    run_destroy(table.run);
}

static void one_bone_pierces_two_dogs_even_above_the_screen(void) {
    Table table;
    table_open_quiet(&table);
    park_dog(&table, 0, vec2(100, 300));
    park_dog(&table, 1, vec2(100, 530));
    bones_fire(&table.game->bones, vec2(100, 200));
    play_for(&table, 130);
    CHECK_EQUAL(table.run->status.score, 2 * POINTS_PER_KILL);
    run_destroy(table.run);
}

static void a_killed_dog_is_back_at_the_top_31_ticks_later(void) {
    Table table;
    table_open_quiet(&table);
    const Dog *dog = &table.game->dogs[2];
    park_dog(&table, 2, vec2(50, 300));
    bones_fire(&table.game->bones, vec2(50, 300));
    play_for(&table, 1 + 30);
    CHECK(!dog->alive && dog->boom->visible && !dog->body->visible);
    play_for(&table, 1);
    CHECK(dog->alive && !dog->boom->visible && dog->body->visible);
    CHECK(dog->node->position.x == 240 && dog->node->position.y == 530);
    run_destroy(table.run);
}

static void ramming_kills_for_no_points_and_hurts(void) {
    Table table;
    table_open_quiet(&table);
    park_dog(&table, 0, vec2(160 + 42, 100));
    play_for(&table, 1);
    CHECK(table.game->dogs[0].alive);
    park_dog(&table, 0, vec2(160 + 41.875f, 100));
    play_for(&table, 1);
    CHECK(!table.game->dogs[0].alive);
    CHECK_EQUAL(table.run->status.score, 0);
    CHECK_EQUAL(table.game->lives, 2);
    run_destroy(table.run);
}

static void the_shield_lasts_300_ticks(void) {
    Table table;
    table_open_quiet(&table);
    hit_cat_with_tube(&table);
    CHECK(table.cat->visible);
    play_for(&table, 1);
    CHECK(!table.cat->visible);
    play_for(&table, 298);
    hit_cat_with_tube(&table);
    CHECK_EQUAL(table.game->lives, 2);
    play_for(&table, 1);
    CHECK_EQUAL(table.game->lives, 1);
    run_destroy(table.run);
}

static void an_empty_pool_fires_nothing(void) {
    Table table;
    table_open_quiet(&table);
    for (int i = 0; i < BONE_COUNT; i++) {
        CHECK(bones_fire(&table.game->bones, vec2(20, 20)));
    }
    CHECK(!bones_fire(&table.game->bones, vec2(20, 20)));
    run_destroy(table.run);
}

static void steering_moves_240_points_a_second_and_fires_on_the_same_timer(void) {
    Table table;
    table_open_quiet(&table);
    point(&table, INPUT_STEER, 0, 1);
    play_to(&table, 49);
    CHECK_EQUAL(in_flight(&table.game->bones), 0);
    play_to(&table, 50);
    CHECK_EQUAL(in_flight(&table.game->bones), 1);
    play_to(&table, 100);
    CHECK_NEAR(table.cat->position.y, 100 + 240, 0.01);

    point(&table, INPUT_STEER, 0, 0);
    play_to(&table, 148);
    CHECK_NEAR(table.cat->position.y, 340, 0.01);
    CHECK_EQUAL(table.game->hero.shots_fired, 3);
    run_destroy(table.run);
}

static void the_cat_can_follow_the_mouse_with_no_button_held(void) {
    Table table;
    table_open_quiet(&table);
    table.profile.settings.follow_mouse = true;
    point(&table, INPUT_MOVE, 70.51f, 300);
    play_to(&table, 50);
    CHECK(table.cat->position.x == 70.5f && table.cat->position.y == 300);
    CHECK_EQUAL(in_flight(&table.game->bones), 1);
    run_destroy(table.run);
}

static void the_lesson_goes_once_the_player_has_fired(void) {
    Table table;
    table_open_quiet(&table);
    CHECK_CONTAINS(table.run->status.hint, "Hold the cat");
    point(&table, INPUT_PRESS, 160, 100);
    play_to(&table, 50);
    CHECK_TEXT(table.run->status.hint, "");
    CHECK(table.run->status.progress.lessons & LESSON_CLASSIC_MOVE);
    run_destroy(table.run);
}

static void the_pilot_lasts_five_minutes_and_scores_well(void) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Table table;
        table_open(&table, (Launch){.seed = seed, .piloted = true});
        play_to(&table, 5 * 60 * TICKS_PER_SECOND);
        CHECK(!table.run->status.over);
        CHECK(table.run->status.score > 80000);
        run_destroy(table.run);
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
