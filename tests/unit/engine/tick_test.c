/* What happens in which order within a tick, and what callbacks may do to that order. A lone CALL
 * runs in its first step, so it shows on which tick that step comes. */
#include "stage.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

/* The order of a tick */

static void note_update(Node *root) {
    note(root, "update");
}

static void note_timer(Node *node) {
    note(node, "timer");
}

static void a_tick_runs_actions_then_the_update_then_timers(Stage *stage) {
    timer_repeat(stage->a, note_timer, 0);
    stage_tick(stage, 1);
    node_run(stage->b, CALL(note_name));
    world_tick(stage->world, note_update);
    CHECK_JOURNAL(&stage->journal, "b update timer");
}

static void nodes_act_in_the_order_in_which_they_got_an_action(Stage *stage) {
    node_run(stage->c, CALL(note_first));
    node_run(stage->a, CALL(note_name));
    node_run(stage->b, CALL(note_name));
    node_run(stage->c, CALL(note_second));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "first second a b");
}

static void a_node_keeps_its_place_while_it_has_any_action(Stage *stage) {
    node_run(stage->a, DELAY(0));
    node_run(stage->b, DELAY(9));
    node_run(stage->a, DELAY(9));
    stage_tick(stage, 5);
    node_run(stage->b, CALL(note_name));
    node_run(stage->a, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a b");
}

static void a_node_whose_actions_have_finished_goes_last(Stage *stage) {
    node_run(stage->a, DELAY(0));
    node_run(stage->b, DELAY(9));
    stage_tick(stage, 2);
    node_run(stage->a, CALL(note_name));
    node_run(stage->b, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "b a");
}

static void a_node_whose_actions_were_stopped_goes_last(Stage *stage) {
    node_run(stage->a, DELAY(9));
    node_run(stage->b, CALL(note_name));
    node_stop_actions(stage->a);
    node_run(stage->a, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "b a");
}

/* When an action takes its first step */

static void start_on_a(Node *node) {
    node_run(stage_of(node)->a, CALL(note_name));
}

static void started_by_a_callback_on_its_own_node_it_steps_at_once(Stage *stage) {
    node_run(stage->a, CALL(start_on_a));
    node_run(stage->b, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a b");
}

static void started_on_a_node_with_no_actions_it_steps_at_once(Stage *stage) {
    node_run(stage->b, CALL(start_on_a));
    node_run(stage->c, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "c a");
}

static void started_on_a_node_not_yet_visited_it_steps_at_once(Stage *stage) {
    node_run(stage->b, CALL(start_on_a));
    node_run(stage->a, DELAY(9));
    node_run(stage->c, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a c");
}

static void started_on_a_visited_node_that_still_has_actions_it_waits(Stage *stage) {
    node_run(stage->a, DELAY(9));
    node_run(stage->b, CALL(start_on_a));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "");
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a");
}

static void started_on_a_visited_node_that_just_finished_it_steps_at_once(Stage *stage) {
    node_run(stage->a, CALL(note_first));
    node_run(stage->b, CALL(start_on_a));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "first a");
}

static void started_by_the_update_it_waits(Stage *stage) {
    world_tick(stage->world, start_on_a);
    CHECK_JOURNAL(&stage->journal, "");
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a");
}

static void started_by_a_timer_it_waits(Stage *stage) {
    timer_once(stage->b, start_on_a, 0);
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "");
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a");
}

/* Stopping */

static void no_later_part_of_a_stopped_action_runs(Stage *stage) {
    node_run(stage->a, SEQUENCE(CALL(node_stop_actions), CALL(note_name)));
    node_run(stage->b, SPAWN(CALL(node_stop_actions), CALL(note_name)));
    node_run(stage->c, REPEAT_FOREVER(SEQUENCE(CALL(note_first), DELAY(0.1f),
                                               CALL(node_stop_actions), CALL(note_name))));
    stage_tick(stage, 30);
    CHECK_JOURNAL(&stage->journal, "first");
}

static void stop_b(Node *node) {
    node_stop_actions(stage_of(node)->b);
}

static void an_action_stopped_earlier_in_the_tick_takes_no_step(Stage *stage) {
    node_run(stage->a, CALL(stop_b));
    node_run(stage->b, CALL(note_name));
    node_run(stage->c, CALL(note_name));
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "c");
}

static void start_afresh(Node *node) {
    node_stop_actions(node);
    node_run(node, CALL(note_name));
}

static void a_callback_may_replace_its_own_action(Stage *stage) {
    node_run(stage->a, SEQUENCE(CALL(start_afresh), CALL(note_first)));
    node_run(stage->b, CALL(note_name));
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "b a");
}

static void an_action_stopped_in_its_last_step_does_no_finishing_work(Stage *stage) {
    node_run(stage->a, SPAWN(BLINK(1, 4), SEQUENCE(DELAY(1), CALL(node_stop_actions))));
    stage_tick(stage, 70);
    CHECK(!stage->a->visible);
}

static void stopping_actions_spares_children_and_timers(Stage *stage) {
    node_run(node_add(stage->a, 0), CALL(note_first));
    timer_once(stage->a, note_timer, 0);
    node_run(stage->a, CALL(note_name));
    node_stop_actions(stage->a);
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "first timer");
}

static void a_hidden_node_acts_and_keeps_time(Stage *stage) {
    stage->a->visible = false;
    node_run(stage->a, CALL(note_name));
    timer_once(stage->a, note_timer, 0);
    stage_tick(stage, 2);
    CHECK_JOURNAL(&stage->journal, "a timer");
}

/* Removing */

static void removing_a_node_ends_all_that_its_subtree_does(Stage *stage) {
    Node *child = node_add(stage->b, 0);
    node_run(child, CALL(note_first));
    timer_repeat(child, note_timer, 0);
    node_run(stage->b, CALL(note_name));
    node_remove(stage->b);
    stage_tick(stage, 3);
    CHECK_JOURNAL(&stage->journal, "");
    CHECK(stage->a->next_sibling == stage->c);
}

static void a_callback_may_remove_its_own_node(Stage *stage) {
    node_run(stage->a, SEQUENCE(CALL(node_remove), CALL(note_name)));
    timer_repeat(stage->b, node_remove, 0);
    timer_repeat(stage->b, note_name, 0);
    timer_once(stage->c, note_name, 0);
    stage_tick(stage, 3);
    CHECK_JOURNAL(&stage->journal, "c");
    CHECK(world_root(stage->world)->first_child == stage->c);
}

static void removing_a_node_twice_frees_it_once(Stage *stage) {
    node_remove(stage->a);
    node_remove(stage->a);
    stage_tick(stage, 1);
    Node *first = node_add(stage->b, 0);
    CHECK(node_add(stage->b, 0) != first);
}

static void a_removed_node_is_reused_only_after_the_tick_and_as_new(Stage *stage) {
    stage->a->rotation = 45;
    node_run(stage->a, CALL(note_first));
    node_remove(stage->a);
    CHECK(node_add(stage->b, 0) != stage->a);
    stage_tick(stage, 1);
    Node *reused = node_add(stage->b, 0);
    CHECK(reused == stage->a && !reused->removed);
    CHECK_EQUAL(reused->rotation, 0);
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "");
}

static void small_pools_serve_any_number_of_short_lives(Stage *stage) {
    for (int i = 0; i < 1000; i++) {
        Node *spark = node_add(stage->a, 0);
        node_add(node_add(spark, 0), 0);
        node_run(spark, SEQUENCE(DELAY(0), CALL(note_first), CALL(node_remove)));
        timer_repeat(spark, note_timer, 9);
        stage_tick(stage, 2);
        CHECK_JOURNAL(&stage->journal, "first");
    }
}

static void actions_restarted_between_ticks_need_no_spare_room(Stage *stage) {
    stage_tick(stage, 1);
    for (int i = 0; i < 1000; i++) {
        start_afresh(stage->a);
    }
    stage_tick(stage, 1);
    CHECK_JOURNAL(&stage->journal, "a");
}

static void two_worlds_share_nothing(Stage *stage) {
    Stage other;
    stage_open(&other);
    node_run(stage->a, CALL(note_name));
    node_run(other.b, CALL(note_name));
    stage_tick(&other, 1);
    CHECK_JOURNAL(&stage->journal, "");
    CHECK_JOURNAL(&other.journal, "b");
    stage_close(&other);
}

int main(void) {
    RUN_ON_STAGE(a_tick_runs_actions_then_the_update_then_timers);
    RUN_ON_STAGE(nodes_act_in_the_order_in_which_they_got_an_action);
    RUN_ON_STAGE(a_node_keeps_its_place_while_it_has_any_action);
    RUN_ON_STAGE(a_node_whose_actions_have_finished_goes_last);
    RUN_ON_STAGE(a_node_whose_actions_were_stopped_goes_last);
    RUN_ON_STAGE(started_by_a_callback_on_its_own_node_it_steps_at_once);
    RUN_ON_STAGE(started_on_a_node_with_no_actions_it_steps_at_once);
    RUN_ON_STAGE(started_on_a_node_not_yet_visited_it_steps_at_once);
    RUN_ON_STAGE(started_on_a_visited_node_that_still_has_actions_it_waits);
    RUN_ON_STAGE(started_on_a_visited_node_that_just_finished_it_steps_at_once);
    RUN_ON_STAGE(started_by_the_update_it_waits);
    RUN_ON_STAGE(started_by_a_timer_it_waits);
    RUN_ON_STAGE(no_later_part_of_a_stopped_action_runs);
    RUN_ON_STAGE(an_action_stopped_earlier_in_the_tick_takes_no_step);
    RUN_ON_STAGE(a_callback_may_replace_its_own_action);
    RUN_ON_STAGE(an_action_stopped_in_its_last_step_does_no_finishing_work);
    RUN_ON_STAGE(stopping_actions_spares_children_and_timers);
    RUN_ON_STAGE(a_hidden_node_acts_and_keeps_time);
    RUN_ON_STAGE(removing_a_node_ends_all_that_its_subtree_does);
    RUN_ON_STAGE(a_callback_may_remove_its_own_node);
    RUN_ON_STAGE(removing_a_node_twice_frees_it_once);
    RUN_ON_STAGE(a_removed_node_is_reused_only_after_the_tick_and_as_new);
    RUN_ON_STAGE(small_pools_serve_any_number_of_short_lives);
    RUN_ON_STAGE(actions_restarted_between_ticks_need_no_spare_room);
    RUN_ON_STAGE(two_worlds_share_nothing);
    return 0;
}
