#include "game/rooftops/rooftops.h"

#include "game/rooftops/pilot.h"
#include "game/rooftops/state.h"
#include "game/rooftops/view/art.h"
#include "game/rooftops/view/signs.h"
#include "game/ui/art.h"

#define JUMP_BUTTONS (BUTTON_ACTION | BUTTON_CONFIRM)
#define POINTER_BIT (1u << 31)

/* Long enough to see the splat, and short enough to be running again within a second. */
enum { TICKS_BEFORE_RESULTS = 28 };

static void start(Run *run) {
    Rooftops *game = run->state;
    roof_rules_init(&game->rules, run->launch.seed, run->profile->records.progress.best_distance);
    roof_view_init(&game->view, run, &game->rules);
    run->cues->music = MUSIC_ROOFTOPS;
}

static void input(Run *run, const InputEvent *event) {
    Rooftops *game = run->state;
    bool is_pointer = event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE;
    unsigned source = is_pointer ? POINTER_BIT : event->buttons & JUMP_BUTTONS;
    if (event->kind == INPUT_PRESS || event->kind == INPUT_BUTTON_DOWN) {
        game->pressed |= source && !event->repeated;
        game->held |= source;
    } else if (event->kind == INPUT_RELEASE || event->kind == INPUT_BUTTON_UP) {
        game->held &= ~source;
    } else if (event->kind == INPUT_INTERRUPT) {
        game->pressed = false;
        game->held = 0;
    }
}

/* A lesson counts as learned only when its crossing has been cleared. */
static void note_lesson(const RoofRules *rules, Progress *progress) {
    int block = course_block_underfoot(&rules->course, &rules->cat);
    if (block > 0) {
        progress->lessons |= signs_lesson_of(&rules->course.blocks[block - 1].crossing);
    }
}

static void update_status(Rooftops *game, RunStatus *status) {
    const RoofRules *rules = &game->rules;
    if (status->over) {
        status->finished = status->finished || ++game->ticks_since_over >= TICKS_BEFORE_RESULTS;
        return;
    }
    status->distance = rules->distance;
    status->score = rules->score;
    status->over = rules->over;
    note_lesson(rules, &status->progress);
    if (rules->over) {
        status->progress.best_distance = rules->distance;
    }
}

static void update(Node *root) {
    Rooftops *game = root->owner;
    CatButton button = {.pressed = game->pressed, .held = game->held != 0};
    game->pressed = false;
    RoofEvents events = roof_rules_tick(&game->rules, button);
    roof_view_update(&game->view, &events);
}

static void tick(Run *run) {
    world_tick(run->world, update);
    update_status(run->state, &run->status);
}

static void use_sheets(const Run *run, DrawList *list) {
    (void)run;
    draw_use_sheet(list, &ROOF_SHEET);
    draw_use_sheet(list, &UI_SHEET);
}

static void draw_hit_areas(const Run *run, DrawList *list) {
    const Rooftops *game = run->state;
    roof_view_draw_hit_areas(&game->view, list);
}

const Mode ROOFTOPS_MODE = {
    .state_size = sizeof(Rooftops),
    .pilot_size = sizeof(RoofPilot),
    .world_size = {.nodes = ROOF_VIEW_NODES},
    .pause_button = {300, 460},
    .start = start,
    .input = input,
    .tick = tick,
    .use_sheets = use_sheets,
    .draw_hit_areas = draw_hit_areas,
    .pilot = roof_pilot_play,
};
