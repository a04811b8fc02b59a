/* What happens in which order within a tick, and what callbacks may do to that order. A lone CALL
 * runs in its first step, so it shows on which tick that step comes. */
#include "test_world.h"
#include <meowstar/action.h>
#include <meowstar/timer.h>

/* The order of a tick */

static void note_update(Node *root) {
    note(root, "update");
}

static void note_timer(Node *node) {
    note(node, "timer");
}

static void a_tick_runs_actions_then_the_update_then_timers(TestWorld *fixture) {
    timer_repeat(fixture->a, note_timer, 0);
    test_world_tick(fixture, 1);
    node_run(fixture->b, CALL(note_name));
    world_tick(fixture->world, note_update);
    CHECK_JOURNAL(&fixture->journal, "b update timer");
}

static void nodes_act_in_the_order_in_which_they_got_an_action(TestWorld *fixture) {
    node_run(fixture->c, CALL(note_first));
    node_run(fixture->a, CALL(note_name));
    node_run(fixture->b, CALL(note_name));
    node_run(fixture->c, CALL(note_second));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "first second a b");
}

static void a_node_keeps_its_place_while_it_has_any_action(TestWorld *fixture) {
    node_run(fixture->a, DELAY(0));
    node_run(fixture->b, DELAY(9));
    node_run(fixture->a, DELAY(9));
    test_world_tick(fixture, 5);
    node_run(fixture->b, CALL(note_name));
    node_run(fixture->a, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a b");
}

static void a_node_whose_actions_have_finished_goes_last(TestWorld *fixture) {
    node_run(fixture->a, DELAY(0));
    node_run(fixture->b, DELAY(9));
    test_world_tick(fixture, 2);
    node_run(fixture->a, CALL(note_name));
    node_run(fixture->b, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "b a");
}

static void a_node_whose_actions_were_stopped_goes_last(TestWorld *fixture) {
    node_run(fixture->a, DELAY(9));
    node_run(fixture->b, CALL(note_name));
    node_stop_actions(fixture->a);
    node_run(fixture->a, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "b a");
}

/* When an action takes its first step */

static void start_on_a(Node *node) {
    node_run(test_world_of(node)->a, CALL(note_name));
}

static void started_by_a_callback_on_its_own_node_it_steps_at_once(TestWorld *fixture) {
    node_run(fixture->a, CALL(start_on_a));
    node_run(fixture->b, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a b");
}

static void started_on_a_node_with_no_actions_it_steps_at_once(TestWorld *fixture) {
    node_run(fixture->b, CALL(start_on_a));
    node_run(fixture->c, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "c a");
}

static void started_on_a_node_not_yet_visited_it_steps_at_once(TestWorld *fixture) {
    node_run(fixture->b, CALL(start_on_a));
    node_run(fixture->a, DELAY(9));
    node_run(fixture->c, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a c");
}

static void started_on_a_visited_node_that_still_has_actions_it_waits(TestWorld *fixture) {
    node_run(fixture->a, DELAY(9));
    node_run(fixture->b, CALL(start_on_a));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "");
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a");
}

static void started_on_a_visited_node_that_just_finished_it_steps_at_once(TestWorld *fixture) {
    node_run(fixture->a, CALL(note_first));
    node_run(fixture->b, CALL(start_on_a));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "first a");
}

static void started_by_the_update_it_waits(TestWorld *fixture) {
    world_tick(fixture->world, start_on_a);
    CHECK_JOURNAL(&fixture->journal, "");
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a");
}

static void started_by_a_timer_it_waits(TestWorld *fixture) {
    timer_once(fixture->b, start_on_a, 0);
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "");
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a");
}

/* Stopping */

static void no_later_part_of_a_stopped_action_runs(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(CALL(node_stop_actions), CALL(note_name)));
    node_run(fixture->b, SPAWN(CALL(node_stop_actions), CALL(note_name)));
    node_run(fixture->c, REPEAT_FOREVER(SEQUENCE(CALL(note_first), DELAY(0.1f),
                                                 CALL(node_stop_actions), CALL(note_name))));
    test_world_tick(fixture, 30);
    CHECK_JOURNAL(&fixture->journal, "first");
}

static void stop_b(Node *node) {
    node_stop_actions(test_world_of(node)->b);
}

static void an_action_stopped_earlier_in_the_tick_takes_no_step(TestWorld *fixture) {
    node_run(fixture->a, CALL(stop_b));
    node_run(fixture->b, CALL(note_name));
    node_run(fixture->c, CALL(note_name));
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "c");
}

static void start_afresh(Node *node) {
    node_stop_actions(node);
    node_run(node, CALL(note_name));
}

static void a_callback_may_replace_its_own_action(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(CALL(start_afresh), CALL(note_first)));
    node_run(fixture->b, CALL(note_name));
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "b a");
}

static void an_action_stopped_in_its_last_step_does_no_finishing_work(TestWorld *fixture) {
    node_run(fixture->a, SPAWN(BLINK(1, 4), SEQUENCE(DELAY(1), CALL(node_stop_actions))));
    test_world_tick(fixture, 70);
    CHECK(!fixture->a->visible);
}

static void stopping_actions_spares_children_and_timers(TestWorld *fixture) {
    node_run(node_add(fixture->a, 0), CALL(note_first));
    timer_once(fixture->a, note_timer, 0);
    node_run(fixture->a, CALL(note_name));
    node_stop_actions(fixture->a);
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "first timer");
}

static void a_hidden_node_acts_and_keeps_time(TestWorld *fixture) {
    fixture->a->visible = false;
    node_run(fixture->a, CALL(note_name));
    timer_once(fixture->a, note_timer, 0);
    test_world_tick(fixture, 2);
    CHECK_JOURNAL(&fixture->journal, "a timer");
}

/* Removing */

static void removing_a_node_ends_all_that_its_subtree_does(TestWorld *fixture) {
    Node *child = node_add(fixture->b, 0);
    node_run(child, CALL(note_first));
    timer_repeat(child, note_timer, 0);
    node_run(fixture->b, CALL(note_name));
    node_remove(fixture->b);
    test_world_tick(fixture, 3);
    CHECK_JOURNAL(&fixture->journal, "");
    CHECK(fixture->a->next_sibling == fixture->c);
}

static void a_callback_may_remove_its_own_node(TestWorld *fixture) {
    node_run(fixture->a, SEQUENCE(CALL(node_remove), CALL(note_name)));
    timer_repeat(fixture->b, node_remove, 0);
    timer_repeat(fixture->b, note_name, 0);
    timer_once(fixture->c, note_name, 0);
    test_world_tick(fixture, 3);
    CHECK_JOURNAL(&fixture->journal, "c");
    CHECK(world_root(fixture->world)->first_child == fixture->c);
}

static void removing_a_node_twice_frees_it_once(TestWorld *fixture) {
    node_remove(fixture->a);
    node_remove(fixture->a);
    test_world_tick(fixture, 1);
    Node *first = node_add(fixture->b, 0);
    CHECK(node_add(fixture->b, 0) != first);
}

static void a_removed_node_is_reused_only_after_the_tick_and_as_new(TestWorld *fixture) {
    fixture->a->rotation = 45;
    node_run(fixture->a, CALL(note_first));
    node_remove(fixture->a);
    CHECK(node_add(fixture->b, 0) != fixture->a);
    test_world_tick(fixture, 1);
    Node *reused = node_add(fixture->b, 0);
    CHECK(reused == fixture->a && !reused->removed);
    CHECK_EQUAL(reused->rotation, 0);
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "");
}

static void small_pools_serve_any_number_of_short_lives(TestWorld *fixture) {
    for (int i = 0; i < 1000; i++) {
        Node *spark = node_add(fixture->a, 0);
        node_add(node_add(spark, 0), 0);
        node_run(spark, SEQUENCE(DELAY(0), CALL(note_first), CALL(node_remove)));
        timer_repeat(spark, note_timer, 9);
        test_world_tick(fixture, 2);
        CHECK_JOURNAL(&fixture->journal, "first");
    }
}

static void actions_restarted_between_ticks_need_no_spare_room(TestWorld *fixture) {
    test_world_tick(fixture, 1);
    for (int i = 0; i < 1000; i++) {
        start_afresh(fixture->a);
    }
    test_world_tick(fixture, 1);
    CHECK_JOURNAL(&fixture->journal, "a");
}

static void two_worlds_share_nothing(TestWorld *fixture) {
    TestWorld other;
    test_world_open(&other);
    node_run(fixture->a, CALL(note_name));
    node_run(other.b, CALL(note_name));
    test_world_tick(&other, 1);
    CHECK_JOURNAL(&fixture->journal, "");
    CHECK_JOURNAL(&other.journal, "b");
    test_world_close(&other);
}

int main(void) {
    RUN_IN_WORLD(a_tick_runs_actions_then_the_update_then_timers);
    RUN_IN_WORLD(nodes_act_in_the_order_in_which_they_got_an_action);
    RUN_IN_WORLD(a_node_keeps_its_place_while_it_has_any_action);
    RUN_IN_WORLD(a_node_whose_actions_have_finished_goes_last);
    RUN_IN_WORLD(a_node_whose_actions_were_stopped_goes_last);
    RUN_IN_WORLD(started_by_a_callback_on_its_own_node_it_steps_at_once);
    RUN_IN_WORLD(started_on_a_node_with_no_actions_it_steps_at_once);
    RUN_IN_WORLD(started_on_a_node_not_yet_visited_it_steps_at_once);
    RUN_IN_WORLD(started_on_a_visited_node_that_still_has_actions_it_waits);
    RUN_IN_WORLD(started_on_a_visited_node_that_just_finished_it_steps_at_once);
    RUN_IN_WORLD(started_by_the_update_it_waits);
    RUN_IN_WORLD(started_by_a_timer_it_waits);
    RUN_IN_WORLD(no_later_part_of_a_stopped_action_runs);
    RUN_IN_WORLD(an_action_stopped_earlier_in_the_tick_takes_no_step);
    RUN_IN_WORLD(a_callback_may_replace_its_own_action);
    RUN_IN_WORLD(an_action_stopped_in_its_last_step_does_no_finishing_work);
    RUN_IN_WORLD(stopping_actions_spares_children_and_timers);
    RUN_IN_WORLD(a_hidden_node_acts_and_keeps_time);
    RUN_IN_WORLD(removing_a_node_ends_all_that_its_subtree_does);
    RUN_IN_WORLD(a_callback_may_remove_its_own_node);
    RUN_IN_WORLD(removing_a_node_twice_frees_it_once);
    RUN_IN_WORLD(a_removed_node_is_reused_only_after_the_tick_and_as_new);
    RUN_IN_WORLD(small_pools_serve_any_number_of_short_lives);
    RUN_IN_WORLD(actions_restarted_between_ticks_need_no_spare_room);
    RUN_IN_WORLD(two_worlds_share_nothing);
    return 0;
}
