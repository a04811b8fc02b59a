/* On which tick actions and timers act, and the rules that the reference traces leave open. */
#include "stage.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

static int ticks_until_noted(Stage *stage) {
    int ticks = 0;
    for (stage->journal.text[0] = '\0'; !stage->journal.text[0]; ticks++) {
        CHECK(ticks < 1000);
        stage_tick(stage, 1);
    }
    return ticks;
}

static void a_clock_is_a_running_float_sum(Stage *stage) {
    const float seconds[] = {0.5f, 0.8f, 1, 1.2f, 5, 6};
    const int additions[] = {30, 49, 61, 73, 300, 360};
    for (int i = 0; i < 6; i++) {
        node_run(stage->a, SEQUENCE(DELAY(seconds[i]), CALL(note_name)));
        CHECK_EQUAL(ticks_until_noted(stage), 1 + additions[i]);
        timer_once(stage->a, note_name, seconds[i]);
        CHECK_EQUAL(ticks_until_noted(stage), 1 + additions[i]);
    }
}

/* Actions */

static void an_action_reads_its_start_when_it_is_run(Stage *stage) {
    node_run(stage->a, ROTATE_BY(0.5f, 90));
    stage->a->rotation = 1000;
    stage_tick(stage, 31);
    CHECK_EQUAL(stage->a->rotation, 90);
}

static void a_part_of_a_sequence_reads_its_start_when_its_turn_comes(Stage *stage) {
    node_run(stage->a, SEQUENCE(DELAY(0.5f), ROTATE_BY(0.5f, 90)));
    stage_tick(stage, 10);
    stage->a->rotation = 1000;
    stage_tick(stage, 60);
    CHECK_EQUAL(stage->a->rotation, 1090);
}

static void a_description_need_not_outlive_its_start(Stage *stage) {
    Action turn = *ROTATE_BY(0.5f, 90);
    node_run(stage->a, SEQUENCE(DELAY(0.1f), &turn));
    turn.amount = -1;
    stage_tick(stage, 60);
    CHECK_EQUAL(stage->a->rotation, 90);
}

static void parts_shorter_than_a_tick_all_run_in_order(Stage *stage) {
    node_run(stage->a, SEQUENCE(ROTATE_BY(0.001f, 10), CALL(note_first), ROTATE_BY(0.001f, 20),
                                CALL(note_second)));
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "first second");
    CHECK_EQUAL(stage->a->rotation, 30);
}

static void a_call_in_a_spawn_runs_once_at_the_start(Stage *stage) {
    node_run(stage->a, SPAWN(CALL(note_first), DELAY(0.5f), CALL(note_second)));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "first second");
    stage_tick(stage, 60);
    CHECK_JOURNAL(&stage->journal, "");
}

static void a_call_runs_once_however_often_an_ease_overshoots_it(Stage *stage) {
    node_run(stage->a, EASE_ELASTIC_OUT(SEQUENCE(DELAY(1), CALL(note_first))));
    stage_tick(stage, 70);
    CHECK_JOURNAL(&stage->journal, "first");
}

static void a_short_first_part_of_a_spawn_keeps_its_own_pace(Stage *stage) {
    node_run(stage->a, SPAWN(ROTATE_BY(0.25f, 90), DELAY(1)));
    stage_tick(stage, 20);
    CHECK_EQUAL(stage->a->rotation, 90);
}

static void a_call_in_an_endless_repeat_runs_once_a_lap(Stage *stage) {
    node_run(stage->a, REPEAT_FOREVER(SEQUENCE(CALL(note_first), DELAY(0.5f), CALL(note_second))));
    stage_tick(stage, 70);
    CHECK_JOURNAL(&stage->journal, "first second first second first");
}

static void a_blink_inside_other_actions_still_restores_visibility(Stage *stage) {
    node_run(stage->a, SEQUENCE(BLINK(0.5f, 2), DELAY(9)));
    node_run(stage->b, SPAWN(DELAY(0.5f), BLINK(0.5f, 2)));
    node_run(stage->c, SEQUENCE(DELAY(0.1f), EASE_IN(BLINK(0.5f, 2))));
    stage_tick(stage, 60);
    CHECK(stage->a->visible && stage->b->visible && stage->c->visible);
}

static void the_gentle_eases_bend_the_middle_and_keep_the_end(Stage *stage) {
    node_run(stage->a, EASE_IN(ROTATE_BY(1, 100)));
    node_run(stage->b, EASE_OUT(ROTATE_BY(1, 100)));
    node_run(stage->c, EASE_IN_OUT(ROTATE_BY(1, 100)));
    stage_tick(stage, 1 + TICKS_PER_SECOND / 4);
    CHECK_NEAR(stage->a->rotation, 6.25, 0.001);
    CHECK_NEAR(stage->b->rotation, 43.75, 0.001);
    CHECK_NEAR(stage->c->rotation, 15.625, 0.001);
    stage_tick(stage, TICKS_PER_SECOND);
    CHECK(stage->a->rotation == 100 && stage->b->rotation == 100 && stage->c->rotation == 100);
}

static void an_elastic_fade_does_not_wrap_round(Stage *stage) {
    stage->a->color.opacity = 0;
    node_run(stage->a, EASE_ELASTIC_OUT(FADE_TO(1, 255)));
    stage_tick(stage, 10); /* the top of the first overshoot */
    CHECK_EQUAL(stage->a->color.opacity, 255);
}

/* Timers */

static void a_timer_loses_the_time_past_its_interval(Stage *stage) {
    timer_repeat(stage->a, note_name, 2.5f * TICK_SECONDS);
    CHECK_EQUAL(ticks_until_noted(stage), 1 + 3);
    CHECK_EQUAL(ticks_until_noted(stage), 3);
    CHECK_EQUAL(ticks_until_noted(stage), 3);
}

static void timers_go_by_node_and_then_in_the_order_made(Stage *stage) {
    timer_once(stage->c, note_first, 0);
    timer_once(stage->b, note_name, 0);
    timer_once(stage->a, note_name, 0);
    timer_once(stage->c, note_second, 0);
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "first second b a");
}

static void time_a(Node *node) {
    timer_once(stage_of(node)->a, note_name, 0);
}

static void a_timer_made_by_an_action_or_the_update_is_visited_that_tick(Stage *stage) {
    node_run(stage->b, CALL(time_a));
    CHECK_EQUAL(ticks_until_noted(stage), 2);
    world_tick(stage->world, time_a);
    CHECK_EQUAL(ticks_until_noted(stage), 1);
}

static void a_timer_made_by_its_own_nodes_timer_is_visited_that_tick(Stage *stage) {
    timer_once(stage->a, time_a, 0);
    CHECK_EQUAL(ticks_until_noted(stage), 3);

    timer_repeat(stage->a, note_first, 9);
    timer_once(stage->a, time_a, 0);
    CHECK_EQUAL(ticks_until_noted(stage), 3);
}

static void asking_again_changes_the_interval_and_the_clock_runs_on(Stage *stage) {
    timer_repeat(stage->a, note_name, 9);
    stage_tick(stage, 20);
    timer_repeat(stage->a, note_name, 0.5f);
    CHECK_EQUAL(ticks_until_noted(stage), 31 - 20);
}

static void note_and_ask_again(Node *node) {
    note_name(node);
    timer_once(node, note_and_ask_again, 0.5f);
}

static void a_one_shot_may_ask_for_itself_as_it_fires(Stage *stage) {
    timer_once(stage->a, note_and_ask_again, 0.5f);
    CHECK_EQUAL(ticks_until_noted(stage), 31);
    CHECK_EQUAL(ticks_until_noted(stage), 30);
}

static void a_timer_may_stop_its_nodes_timers_and_spares_its_actions(Stage *stage) {
    timer_repeat(stage->a, node_stop_timers, 0);
    timer_repeat(stage->a, note_first, 0);
    node_run(stage->a, SEQUENCE(DELAY(0.5f), CALL(note_second)));
    stage_tick(stage, 60);
    CHECK_JOURNAL(&stage->journal, "second");
}

int main(void) {
    RUN_ON_STAGE(a_clock_is_a_running_float_sum);
    RUN_ON_STAGE(an_action_reads_its_start_when_it_is_run);
    RUN_ON_STAGE(a_part_of_a_sequence_reads_its_start_when_its_turn_comes);
    RUN_ON_STAGE(a_description_need_not_outlive_its_start);
    RUN_ON_STAGE(parts_shorter_than_a_tick_all_run_in_order);
    RUN_ON_STAGE(a_call_in_a_spawn_runs_once_at_the_start);
    RUN_ON_STAGE(a_call_runs_once_however_often_an_ease_overshoots_it);
    RUN_ON_STAGE(a_short_first_part_of_a_spawn_keeps_its_own_pace);
    RUN_ON_STAGE(a_call_in_an_endless_repeat_runs_once_a_lap);
    RUN_ON_STAGE(a_blink_inside_other_actions_still_restores_visibility);
    RUN_ON_STAGE(the_gentle_eases_bend_the_middle_and_keep_the_end);
    RUN_ON_STAGE(an_elastic_fade_does_not_wrap_round);
    RUN_ON_STAGE(a_timer_loses_the_time_past_its_interval);
    RUN_ON_STAGE(timers_go_by_node_and_then_in_the_order_made);
    RUN_ON_STAGE(a_timer_made_by_an_action_or_the_update_is_visited_that_tick);
    RUN_ON_STAGE(a_timer_made_by_its_own_nodes_timer_is_visited_that_tick);
    RUN_ON_STAGE(asking_again_changes_the_interval_and_the_clock_runs_on);
    RUN_ON_STAGE(a_one_shot_may_ask_for_itself_as_it_fires);
    RUN_ON_STAGE(a_timer_may_stop_its_nodes_timers_and_spares_its_actions);
    return 0;
}
