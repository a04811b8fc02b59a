#include "game/rooftops/rooftops.h"

#include "game/rooftops/art.h"
#include "game/rooftops/pilot.h"
#include "game/rooftops/signs.h"
#include "game/rooftops/view.h"
#include "game/ui/art.h"

#define JUMP_BUTTONS (BUTTON_ACTION | BUTTON_CONFIRM)
#define POINTER_BIT (1u << 31)

/* Long enough to see the splat, and short enough to be running again within a second. */
enum { TICKS_BEFORE_RESULTS = 28 };

static void start(Run *run) {
    Rooftops *game = run->state;
    game->run = run;
    game->best_before = run->profile->records.progress.best_distance;
    course_init(&game->course, run->launch.seed);
    game->cat = cat_on_roof(game->course.houses[0].roof, CAT_START_SPEED);
    roof_view_init(game);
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

static void eat_fish(Rooftops *game) {
    Vec2 place;
    while (course_take_fish(&game->course, &game->cat, &place)) {
        game->fish_eaten++;
        cue_sound(game->run->cues, SOUND_FISH);
        roof_effects_add(&game->effects, EFFECT_FISH, place);
    }
}

static void keep_score(Rooftops *game) {
    RunStatus *status = &game->run->status;
    int metres = (int)(course_distance(&game->course, &game->cat) / POINTS_PER_METRE);
    status->distance = metres > status->distance ? metres : status->distance;
    status->score = status->distance + FISH_SCORE * game->fish_eaten;
    if (game->best_before > 0 && status->distance > game->best_before && !game->is_past_best) {
        game->is_past_best = true;
        cue_sound(game->run->cues, SOUND_CHEER);
        roof_effects_add(&game->effects, EFFECT_CHEER, rect_centre(cat_box(&game->cat)));
    }
}

/* A lesson counts as learned only when its crossing has been cleared. */
static void note_lesson(const Rooftops *game) {
    int block = course_block_underfoot(&game->course, &game->cat);
    if (block > 0) {
        game->run->status.progress.lessons |=
            signs_lesson_of(&game->course.blocks[block - 1].crossing);
    }
}

static void end_run(const Rooftops *game, bool crashed) {
    RunStatus *status = &game->run->status;
    status->over = true;
    status->progress.best_distance = status->distance;
    if (!crashed) {
        cue_sound(game->run->cues, SOUND_FALL);
    }
}

static void play(Rooftops *game) {
    Cat *cat = &game->cat;
    roof_view_rebase(game, course_advance(&game->course, cat));
    float scroll_before = cat->scroll;
    CatButton button = {.pressed = game->pressed, .held = game->held != 0};
    game->pressed = false;
    CatEvents events = cat_step(cat, game->course.houses, COURSE_BLOCKS, button);
    roof_view_follow(game, events, scroll_before - cat->scroll);

    eat_fish(game);
    keep_score(game);
    note_lesson(game);
    if (events.crashed || terrain_run_is_over(&cat->body)) {
        end_run(game, events.crashed);
    }
}

static void update(Node *root) {
    Rooftops *game = root->owner;
    RunStatus *status = &game->run->status;
    if (status->over) {
        roof_view_follow(game, (CatEvents){0}, 0);
        status->finished = status->finished || ++game->ticks_since_over >= TICKS_BEFORE_RESULTS;
    } else {
        play(game);
    }
}

static void tick(Run *run) {
    world_tick(run->world, update);
}

static void use_sheets(const Run *run, DrawList *list) {
    (void)run;
    draw_use_sheet(list, &ROOF_SHEET);
    draw_use_sheet(list, &UI_SHEET);
}

const Mode ROOFTOPS_MODE = {
    .state_size = sizeof(Rooftops),
    .pilot_size = sizeof(Pilot),
    .world_size = {.nodes = VIEW_NODES},
    .pause_button = {300, 460},
    .start = start,
    .input = input,
    .tick = tick,
    .use_sheets = use_sheets,
    .draw_hit_areas = roof_view_draw_hit_areas,
    .pilot = roof_pilot_play,
};
