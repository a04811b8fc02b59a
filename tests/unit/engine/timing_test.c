/* On which tick actions and timers act, and the rules that the reference traces leave open. */
#include "test_world.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

static int ticks_until_noted(TestWorld *fixture) {
    int ticks = 0;
    for (fixture->journal.text[0] = '\0'; !fixture->journal.text[0]; ticks++) {
        CHECK(ticks < 1000);
        test_world_tick(fixture, 1);
    }
    return ticks;
}

static void a_clock_is_a_running_float_sum(TestWorld *fixture) {
    const float seconds[] = {0.5f, 0.8f, 1, 1.2f, 5, 6};
    const int additions[] = {30, 49, 61, 73, 300, 360};
    for (int i = 0; i < 6; i++) {
        node_run(fixture->a, SEQUENCE(DELAY(seconds[i]), CALL(note_name)));
        CHECK_EQUAL(ticks_until_noted(fixture), 1 + additions[i]);
        timer_once(fixture->a, note_name, seconds[i]);
        CHECK_EQUAL(ticks_until_noted(fixture), 1 + additions[i]);
    }
}

/* Actions */

static void an_action_reads_its_start_when_it_is_run(TestWorld *fixture) {
    node_run(fixture->a, ROTATE_BY(0.5f, 90));
    fixture->a->rotation = 1000;
    test_world_tick(fixture, 31);
    CHECK_EQUAL(fixture->a->rotation, 90);
}

static void a_part_of_a_sequence_reads_its_start_when_its_turn_comes(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(DELAY(0.5f), ROTATE_BY(0.5f, 90)));
    test_world_tick(fixture, 10);
    fixture->a->rotation = 1000;
    test_world_tick(fixture, 60);
    CHECK_EQUAL(fixture->a->rotation, 1090);
}

static void a_description_need_not_outlive_its_start(TestWorld *fixture) {
    Action turn = *ROTATE_BY(0.5f, 90);
    node_run(fixture->a, SEQUENCE(DELAY(0.1f), &turn));
    turn.amount = -1;
    test_world_tick(fixture, 60);
    CHECK_EQUAL(fixture->a->rotation, 90);
}

static void parts_shorter_than_a_tick_all_run_in_order(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(ROTATE_BY(0.001f, 10), CALL(note_first), ROTATE_BY(0.001f, 20),
                                  CALL(note_second)));
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "first second");
    CHECK_EQUAL(fixture->a->rotation, 30);
}

static void a_call_in_a_spawn_runs_once_at_the_start(TestWorld *fixture) {
    node_run(fixture->a, SPAWN(CALL(note_first), DELAY(0.5f), CALL(note_second)));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "first second");
    test_world_tick(fixture, 60);
    CHECK_JOURNAL(&fixture->journal, "");
}

static void a_call_runs_once_however_often_an_ease_overshoots_it(TestWorld *fixture) {
    node_run(fixture->a, EASE_ELASTIC_OUT(SEQUENCE(DELAY(1), CALL(note_first))));
    test_world_tick(fixture, 70);
    CHECK_JOURNAL(&fixture->journal, "first");
}

static void a_short_first_part_of_a_spawn_keeps_its_own_pace(TestWorld *fixture) {
    node_run(fixture->a, SPAWN(ROTATE_BY(0.25f, 90), DELAY(1)));
    test_world_tick(fixture, 20);
    CHECK_EQUAL(fixture->a->rotation, 90);
}

static void a_call_in_an_endless_repeat_runs_once_a_lap(TestWorld *fixture) {
    node_run(fixture->a,
             REPEAT_FOREVER(SEQUENCE(CALL(note_first), DELAY(0.5f), CALL(note_second))));
    test_world_tick(fixture, 70);
    CHECK_JOURNAL(&fixture->journal, "first second first second first");
}

static void a_blink_inside_other_actions_still_restores_visibility(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(BLINK(0.5f, 2), DELAY(9)));
    node_run(fixture->b, SPAWN(DELAY(0.5f), BLINK(0.5f, 2)));
    node_run(fixture->c, SEQUENCE(DELAY(0.1f), EASE_IN(BLINK(0.5f, 2))));
    test_world_tick(fixture, 60);
    CHECK(fixture->a->visible && fixture->b->visible && fixture->c->visible);
}

static void the_gentle_eases_bend_the_middle_and_keep_the_end(TestWorld *fixture) {
    node_run(fixture->a, EASE_IN(ROTATE_BY(1, 100)));
    node_run(fixture->b, EASE_OUT(ROTATE_BY(1, 100)));
    node_run(fixture->c, EASE_IN_OUT(ROTATE_BY(1, 100)));
    test_world_tick(fixture, 1 + TICKS_PER_SECOND / 4);
    CHECK_NEAR(fixture->a->rotation, 6.25, 0.001);
    CHECK_NEAR(fixture->b->rotation, 43.75, 0.001);
    CHECK_NEAR(fixture->c->rotation, 15.625, 0.001);
    test_world_tick(fixture, TICKS_PER_SECOND);
    CHECK(fixture->a->rotation == 100 && fixture->b->rotation == 100 &&
          fixture->c->rotation == 100);
}

static void an_elastic_fade_does_not_wrap_round(TestWorld *fixture) {
    fixture->a->color.opacity = 0;
    node_run(fixture->a, EASE_ELASTIC_OUT(FADE_TO(1, 255)));
    test_world_tick(fixture, 10); /* the top of the first overshoot */
    CHECK_EQUAL(fixture->a->color.opacity, 255);
}

/* Timers */

static void a_timer_loses_the_time_past_its_interval(TestWorld *fixture) {
    timer_repeat(fixture->a, note_name, 2.5f * TICK_SECONDS);
    CHECK_EQUAL(ticks_until_noted(fixture), 1 + 3);
    CHECK_EQUAL(ticks_until_noted(fixture), 3);
    CHECK_EQUAL(ticks_until_noted(fixture), 3);
}

static void timers_go_by_node_and_then_in_the_order_made(TestWorld *fixture) {
    timer_once(fixture->c, note_first, 0);
    timer_once(fixture->b, note_name, 0);
    timer_once(fixture->a, note_name, 0);
    timer_once(fixture->c, note_second, 0);
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "first second b a");
}

static void time_a(Node *node) {
    timer_once(test_world_of(node)->a, note_name, 0);
}

static void a_timer_made_by_an_action_or_the_update_is_visited_that_tick(TestWorld *fixture) {
    node_run(fixture->b, CALL(time_a));
    CHECK_EQUAL(ticks_until_noted(fixture), 2);
    world_tick(fixture->world, time_a);
    CHECK_EQUAL(ticks_until_noted(fixture), 1);
}

static void a_timer_made_by_its_own_nodes_timer_is_visited_that_tick(TestWorld *fixture) {
    timer_once(fixture->a, time_a, 0);
    CHECK_EQUAL(ticks_until_noted(fixture), 3);

    timer_repeat(fixture->a, note_first, 9);
    timer_once(fixture->a, time_a, 0);
    CHECK_EQUAL(ticks_until_noted(fixture), 3);
}

static void asking_again_changes_the_interval_and_the_clock_runs_on(TestWorld *fixture) {
    timer_repeat(fixture->a, note_name, 9);
    test_world_tick(fixture, 20);
    timer_repeat(fixture->a, note_name, 0.5f);
    CHECK_EQUAL(ticks_until_noted(fixture), 31 - 20);
}

static void note_and_ask_again(Node *node) {
    note_name(node);
    timer_once(node, note_and_ask_again, 0.5f);
}

static void a_one_shot_may_ask_for_itself_as_it_fires(TestWorld *fixture) {
    timer_once(fixture->a, note_and_ask_again, 0.5f);
    CHECK_EQUAL(ticks_until_noted(fixture), 31);
    CHECK_EQUAL(ticks_until_noted(fixture), 30);
}

static void a_timer_may_stop_its_nodes_timers_and_spares_its_actions(TestWorld *fixture) {
    timer_repeat(fixture->a, node_stop_timers, 0);
    timer_repeat(fixture->a, note_first, 0);
    node_run(fixture->a, SEQUENCE(DELAY(0.5f), CALL(note_second)));
    test_world_tick(fixture, 60);
    CHECK_JOURNAL(&fixture->journal, "second");
}

int main(void) {
    RUN_IN_WORLD(a_clock_is_a_running_float_sum);
    RUN_IN_WORLD(an_action_reads_its_start_when_it_is_run);
    RUN_IN_WORLD(a_part_of_a_sequence_reads_its_start_when_its_turn_comes);
    RUN_IN_WORLD(a_description_need_not_outlive_its_start);
    RUN_IN_WORLD(parts_shorter_than_a_tick_all_run_in_order);
    RUN_IN_WORLD(a_call_in_a_spawn_runs_once_at_the_start);
    RUN_IN_WORLD(a_call_runs_once_however_often_an_ease_overshoots_it);
    RUN_IN_WORLD(a_short_first_part_of_a_spawn_keeps_its_own_pace);
    RUN_IN_WORLD(a_call_in_an_endless_repeat_runs_once_a_lap);
    RUN_IN_WORLD(a_blink_inside_other_actions_still_restores_visibility);
    RUN_IN_WORLD(the_gentle_eases_bend_the_middle_and_keep_the_end);
    RUN_IN_WORLD(an_elastic_fade_does_not_wrap_round);
    RUN_IN_WORLD(a_timer_loses_the_time_past_its_interval);
    RUN_IN_WORLD(timers_go_by_node_and_then_in_the_order_made);
    RUN_IN_WORLD(a_timer_made_by_an_action_or_the_update_is_visited_that_tick);
    RUN_IN_WORLD(a_timer_made_by_its_own_nodes_timer_is_visited_that_tick);
    RUN_IN_WORLD(asking_again_changes_the_interval_and_the_clock_runs_on);
    RUN_IN_WORLD(a_one_shot_may_ask_for_itself_as_it_fires);
    RUN_IN_WORLD(a_timer_may_stop_its_nodes_timers_and_spares_its_actions);
    return 0;
}
