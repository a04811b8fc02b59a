#include "game/rooftops/rooftops.h"

#include "engine/hash.h"
#include "game/rooftops/pilot.h"
#include "game/rooftops/state.h"
#include "game/rooftops/view/art.h"
#include "game/rooftops/view/signs.h"
#include "game/ui/art.h"
#include <stdio.h>

#define JUMP_BUTTONS (BUTTON_ACTION | BUTTON_CONFIRM)
#define POINTER_BIT (1u << 31)

/* Long enough to see the splat, and short enough to be running again within a second. */
enum { TICKS_BEFORE_RESULTS = 28 };

static void start(Run *run) {
    Rooftops *game = run->state;
    roof_rules_init(&game->rules, run->launch.start.seed,
                    run->profile->records.progress.best_distance);
    roof_view_init(&game->view, run, &game->rules);
    run->cues->music = MUSIC_ROOFTOPS;
}

static void input(Run *run, const InputEvent *event) {
    if (event->kind != INPUT_MOVE && event->kind != INPUT_STEER) {
        run_pass_input(run, event);
    }
}

static void obey(Run *run, const ReplayEvent *command) {
    Rooftops *game = run->state;
    const InputEvent as_input = command_as_input(command);
    const InputEvent *event = &as_input;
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

static uint64_t hash(const Run *run) {
    const Rooftops *game = run->state;
    const RoofCat *cat = &game->rules.cat;
    const Course *course = &game->rules.course;
    const int counts[] = {(int)game->held,        game->pressed,        game->rules.over,
                          game->rules.score,      (int)cat->body.state, cat->coyote_ticks,
                          cat->jump_buffer_ticks, cat->thrust_ticks,    cat->glide_ticks};
    Hash all = {course->random.state};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        hash_int(&all, counts[i]);
    }
    hash_vec2(&all, vec2(cat->body.x, cat->body.y));
    hash_vec2(&all, vec2(cat->scroll, cat->speed));
    hash_int(&all, course->origin);
    for (const House *house = course->houses; house < course->houses + COURSE_BLOCKS; house++) {
        hash_vec2(&all, vec2(house->left, house->width));
        hash_float(&all, house->roof);
    }
    return all.value;
}

static void summarise(const Run *run, char text[SUMMARY_SIZE]) {
    snprintf(text, SUMMARY_SIZE, " distance=%d", run->status.distance);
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
    .action_retries = true,
    .start = start,
    .obey = obey,
    .tick = tick,
    .hash = hash,
    .input = input,
    .summarise = summarise,
    .use_sheets = use_sheets,
    .draw_hit_areas = draw_hit_areas,
    .pilot = roof_pilot_play,
};
