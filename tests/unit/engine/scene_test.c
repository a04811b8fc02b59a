/* The stack of scenes: when changes happen, and who runs, hears and is seen. */
#include "journal.h"
#include <meowstar/action.h>
#include <meowstar/scene.h>
#include <meowstar/timer.h>

static const Picture DOT = {.size = {2, 2}};
static const InputEvent PRESS = {.kind = INPUT_PRESS};

typedef struct Theatre {
    SceneManager *manager;
    DrawList *list;
    Journal journal;
} Theatre;

typedef struct State {
    Node *dot; /* moves 10 points a tick */
    Sheet sheet;
    float blend; /* that it was last drawn with */
} State;

static void note(const Scene *scene, const char *event) {
    Theatre *theatre = scene->shared;
    char entry[64];
    snprintf(entry, sizeof entry, "%s.%s", scene->type->name, event);
    journal_note(&theatre->journal, entry);
}

static void on_enter(Scene *scene) {
    State *state = scene->state;
    CHECK(state->dot == NULL && scene->root->owner == scene);
    state->dot = sprite_add(scene->root, 0, &DOT, vec2(0, 0));
    note(scene, "enter");
}

static void on_input(Scene *scene, const InputEvent *event) {
    CHECK(event == &PRESS);
    note(scene, "input");
}

static void on_update(Scene *scene) {
    State *state = scene->state;
    state->dot->position.x += 10;
    note(scene, "update");
}

static void on_draw(const Scene *scene, DrawList *list) {
    State *state = scene->state;
    state->blend = list->blend;
    draw_use_sheet(list, &state->sheet);
}

static void on_uncovered(Scene *scene) {
    note(scene, "uncovered");
}

static void on_leaving(Scene *scene) {
    note(scene, "exit");
}

static void pass_straight_on(Scene *scene) {
    scene_swap(scene->manager, "menu");
}

static const SceneType GAME = {.name = "game",
                               .state_size = sizeof(State),
                               .world_size = {.nodes = 1, .actions = 1, .timers = 1},
                               .cover = COVER_HIDES,
                               .enter = on_enter,
                               .input = on_input,
                               .update = on_update,
                               .draw = on_draw,
                               .uncovered = on_uncovered,
                               .exit = on_leaving};

static const SceneType MENU = {.name = "menu",
                               .state_size = sizeof(State),
                               .world_size = {.nodes = 1, .actions = 1, .timers = 1},
                               .cover = COVER_HIDES,
                               .enter = on_enter,
                               .input = on_input,
                               .update = on_update,
                               .draw = on_draw,
                               .uncovered = on_uncovered,
                               .exit = on_leaving};

static const SceneType PAUSE = {.name = "pause",
                                .state_size = sizeof(State),
                                .world_size = {.nodes = 1, .actions = 1, .timers = 1},
                                .cover = COVER_FREEZES,
                                .enter = on_enter,
                                .input = on_input,
                                .update = on_update,
                                .draw = on_draw,
                                .uncovered = on_uncovered,
                                .exit = on_leaving};

static const SceneType BANNER = {.name = "banner",
                                 .state_size = sizeof(State),
                                 .world_size = {.nodes = 1, .actions = 1, .timers = 1},
                                 .cover = COVER_FLOATS,
                                 .enter = on_enter,
                                 .input = on_input,
                                 .update = on_update,
                                 .draw = on_draw,
                                 .uncovered = on_uncovered,
                                 .exit = on_leaving};

static const SceneType DOORWAY = {.name = "doorway", .enter = pass_straight_on};
static const SceneType PLAIN = {"plain", sizeof(State), {.nodes = 1}, .enter = on_enter};
static const SceneType *const TYPES[] = {&GAME, &MENU, &PAUSE, &BANNER, &DOORWAY, &PLAIN, NULL};

static void push_now(Theatre *theatre, const char *name) {
    scene_push(theatre->manager, name);
    scene_manager_settle(theatre->manager);
    theatre->journal = (Journal){0};
}

/* Each test starts in "game". */
#define RUN_IN_THEATRE(test) (puts(#test), fflush(stdout), run_in_theatre(test))

static void run_in_theatre(void (*test)(Theatre *theatre)) {
    Theatre theatre = {.list = draw_list_create(8)};
    theatre.manager = scene_manager_create(TYPES, &theatre);
    push_now(&theatre, "game");
    test(&theatre);
    scene_manager_destroy(theatre.manager);
    CHECK_CONTAINS(theatre.journal.text, ".exit");
    draw_list_destroy(theatre.list);
}

static const DrawList *draw_halfway(Theatre *theatre) {
    draw_list_begin(theatre->list, 0.5f);
    scene_manager_draw(theatre->manager, theatre->list);
    return theatre->list;
}

static void leave_for_the_menu(Node *root) {
    const Scene *scene = root->owner;
    scene_replace_all(scene->manager, "menu");
    note(scene, "action");
}

static void note_timer(Node *root) {
    note(root->owner, "timer");
}

static void a_change_of_scene_comes_last_in_its_tick(Theatre *theatre) {
    Node *root = scene_manager_top(theatre->manager)->root;
    timer_once(root, note_timer, 0);
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "game.update");

    node_run(root, CALL(leave_for_the_menu));
    scene_manager_input(theatre->manager, &PRESS);
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal,
                  "game.input game.action game.update game.timer game.exit menu.enter");
}

static void the_first_request_stands_and_no_input_comes_while_it_waits(Theatre *theatre) {
    scene_push(theatre->manager, "pause");
    scene_replace_all(theatre->manager, "menu");
    scene_manager_input(theatre->manager, &PRESS);
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "game.update pause.enter");
}

static void only_the_top_scene_gets_input(Theatre *theatre) {
    push_now(theatre, "banner");
    scene_manager_input(theatre->manager, &PRESS);
    CHECK_JOURNAL(&theatre->journal, "banner.input");
}

static void popping_uncovers_the_same_scene(Theatre *theatre) {
    const Scene *game = scene_manager_top(theatre->manager);
    push_now(theatre, "pause");
    scene_pop(theatre->manager);
    scene_manager_settle(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "pause.exit game.uncovered");
    CHECK(scene_manager_top(theatre->manager) == game);
}

static void swapping_replaces_only_the_top(Theatre *theatre) {
    push_now(theatre, "pause");
    scene_swap(theatre->manager, "menu");
    scene_manager_settle(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "pause.exit menu.enter");
    CHECK(scene_manager_top(theatre->manager)->beneath->type == &GAME);
}

static void replacing_all_exits_from_the_top_down(Theatre *theatre) {
    push_now(theatre, "pause");
    scene_replace_all(theatre->manager, "game");
    scene_manager_settle(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "pause.exit game.exit game.enter");
    CHECK(scene_manager_top(theatre->manager)->beneath == NULL);
}

static void a_scene_may_ask_for_another_as_it_enters(Theatre *theatre) {
    push_now(theatre, "doorway");
    CHECK(scene_manager_top(theatre->manager)->type == &MENU);
}

static void a_scene_needs_no_function_but_enter(Theatre *theatre) {
    push_now(theatre, "plain");
    push_now(theatre, "banner");
    scene_pop(theatre->manager);
    scene_manager_tick(theatre->manager);
    scene_manager_input(theatre->manager, &PRESS);
    CHECK_JOURNAL(&theatre->journal, "banner.update banner.exit");
    CHECK_EQUAL(draw_halfway(theatre)->count, 1);
}

static void a_hidden_scene_stops_unseen_and_keeps_its_sheets(Theatre *theatre) {
    push_now(theatre, "menu");
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "menu.update");
    const DrawList *list = draw_halfway(theatre);
    CHECK(list->count == 1 && list->quads[0].centre.x == 5);
    CHECK_EQUAL(list->sheet_count, 2);
}

static void only_what_one_step_back_shows_keeps_its_sheets(Theatre *theatre) {
    push_now(theatre, "pause");
    push_now(theatre, "menu");
    CHECK_EQUAL(draw_halfway(theatre)->sheet_count, 3);
    push_now(theatre, "menu");
    CHECK_EQUAL(draw_halfway(theatre)->sheet_count, 2);
}

static void a_frozen_scene_is_seen_behind_and_does_not_tremble(Theatre *theatre) {
    scene_manager_tick(theatre->manager);
    push_now(theatre, "pause");
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "pause.update");
    const DrawList *list = draw_halfway(theatre);
    CHECK(list->count == 2 && list->quads[0].centre.x == 10 && list->quads[1].centre.x == 5);
    const State *frozen = scene_manager_top(theatre->manager)->beneath->state;
    CHECK_EQUAL(frozen->blend, 1);
}

static void a_frozen_scene_does_not_step_back_as_it_is_uncovered(Theatre *theatre) {
    scene_manager_tick(theatre->manager);
    push_now(theatre, "pause");
    scene_pop(theatre->manager);
    scene_manager_tick(theatre->manager);
    CHECK_EQUAL(draw_halfway(theatre)->quads[0].centre.x, 10);
}

static void a_scene_runs_on_beneath_one_that_floats(Theatre *theatre) {
    push_now(theatre, "banner");
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "game.update banner.update");
    const DrawList *list = draw_halfway(theatre);
    CHECK(list->count == 2 && list->quads[0].centre.x == 5);
}

static void floating_does_not_thaw_what_is_frozen_further_down(Theatre *theatre) {
    push_now(theatre, "pause");
    push_now(theatre, "banner");
    scene_manager_tick(theatre->manager);
    CHECK_JOURNAL(&theatre->journal, "pause.update banner.update");
}

int main(void) {
    RUN_IN_THEATRE(a_change_of_scene_comes_last_in_its_tick);
    RUN_IN_THEATRE(the_first_request_stands_and_no_input_comes_while_it_waits);
    RUN_IN_THEATRE(only_the_top_scene_gets_input);
    RUN_IN_THEATRE(popping_uncovers_the_same_scene);
    RUN_IN_THEATRE(swapping_replaces_only_the_top);
    RUN_IN_THEATRE(replacing_all_exits_from_the_top_down);
    RUN_IN_THEATRE(a_scene_may_ask_for_another_as_it_enters);
    RUN_IN_THEATRE(a_scene_needs_no_function_but_enter);
    RUN_IN_THEATRE(a_hidden_scene_stops_unseen_and_keeps_its_sheets);
    RUN_IN_THEATRE(only_what_one_step_back_shows_keeps_its_sheets);
    RUN_IN_THEATRE(a_frozen_scene_is_seen_behind_and_does_not_tremble);
    RUN_IN_THEATRE(a_frozen_scene_does_not_step_back_as_it_is_uncovered);
    RUN_IN_THEATRE(a_scene_runs_on_beneath_one_that_floats);
    RUN_IN_THEATRE(floating_does_not_thaw_what_is_frozen_further_down);
    return 0;
}
