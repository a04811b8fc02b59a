/* Watching a replay. A game cannot run backward, so seeking back starts it again and plays it
 * forward, many ticks in each frame. */
#include "game/play/scenes.h"
#include "game/ui/form.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define BAR_Y 52.0f
#define BAR_LEFT 20.0f
#define BAR_WIDTH 280.0f
#define BUTTONS_Y 22.0f

enum {
    MAX_SPEED = 8,
    SKIP_TICKS = 10 * TICKS_PER_SECOND,
    WHEEL_TICKS = 2 * TICKS_PER_SECOND,
    SEEK_TICKS_PER_TICK = 20000,
    EXPLOSION_TICKS = 40,
    CONTROLS_SHOWN_TICKS = 3 * TICKS_PER_SECOND,
    CONTROLS_FADE_TICKS = 15
};

typedef struct Viewer {
    Form form;
    MenuItem *play_button, *bar;
    Run *run;
    Cues cues; /* the run's own, so that seeking is silent */
    int speed;
    int wanted_tick;
    int idle_ticks;
    bool paused;
} Viewer;

static void start_run(Scene *scene) {
    Viewer *viewer = scene->state;
    const Game *game = game_of(scene);
    if (viewer->run) {
        run_destroy(viewer->run);
    }
    Launch launch = {.mode = MODE_CLASSIC, .replay = &game->replay};
    viewer->run =
        run_create(game->catalogue->modes[MODE_CLASSIC], &launch, &game->profile, &viewer->cues);
}

static void seek(Scene *scene, int tick) {
    Viewer *viewer = scene->state;
    viewer->wanted_tick = int_clamp(tick, 0, game_of(scene)->replay.last_tick);
    if (viewer->wanted_tick < viewer->run->ticks) {
        start_run(scene);
    }
}

static int final_tick(const Scene *scene) {
    const Viewer *viewer = scene->state;
    return game_of(scene)->replay.last_tick + (viewer->run->status.over ? EXPLOSION_TICKS : 0);
}

static void set_paused(Viewer *viewer, bool paused) {
    viewer->paused = paused;
    menu_item_set_pictures(viewer->play_button, &UI_ART[paused ? UI_PLAY : UI_PAUSE],
                           &UI_ART[paused ? UI_PLAY_PRESSED : UI_PAUSE_PRESSED]);
}

static void toggle_pause(MenuItem *item) {
    Scene *scene = form_scene(item);
    Viewer *viewer = scene->state;
    if (viewer->paused && viewer->run->ticks >= final_tick(scene)) {
        seek(scene, 0);
    }
    set_paused(viewer, !viewer->paused);
    game_of(scene)->cues.stops_sounds = viewer->paused;
}

static void skip(MenuItem *item, int step) {
    const Viewer *viewer = form_scene(item)->state;
    seek(form_scene(item), viewer->wanted_tick + step * SKIP_TICKS);
}

static void skip_clicked(MenuItem *item) {
    skip(item, item->tag);
}

static void change_speed(MenuItem *item) {
    Viewer *viewer = form_scene(item)->state;
    viewer->speed = viewer->speed == MAX_SPEED ? 1 : viewer->speed * 2;
}

static void seek_to_pointer(Scene *scene) {
    const Game *game = game_of(scene);
    float fraction = float_clamp((game->controls.pointer.x - BAR_LEFT) / BAR_WIDTH, 0, 1);
    seek(scene, (int)(fraction * (float)game->replay.last_tick));
}

static void bar_chosen(MenuItem *item) {
    if (game_of(form_scene(item))->controls.device == DEVICE_POINTER) {
        seek_to_pointer(form_scene(item));
    } else {
        toggle_pause(item);
    }
}

static void paint_progress(const Node *node, DrawList *list) {
    const Scene *scene = node->owner;
    const Viewer *viewer = scene->state;
    const Replay *replay = &game_of(scene)->replay;
    int tick = int_clamp(viewer->wanted_tick, 0, replay->last_tick);
    float done = BAR_WIDTH * (float)tick / fmaxf((float)replay->last_tick, 1);
    draw_filled_rect(list, (Rect){BAR_LEFT, BAR_Y - 1, BAR_WIDTH, 2}, COLOR_MUTED);
    draw_filled_rect(list, (Rect){BAR_LEFT, BAR_Y - 2, done, 4}, COLOR_GOLD);
    draw_quad(list, quad_of(&UI_ART[UI_PAW], vec2(BAR_LEFT + done, BAR_Y)));

    ShortText time = format_text("%s / %s", format_time(tick / TICKS_PER_SECOND).text,
                                 format_time(replay->last_tick / TICKS_PER_SECOND).text);
    draw_text(list, &FONT_MEDIUM, format_text("%dx", viewer->speed).text, vec2(140, BUTTONS_Y), 0,
              COLOR_GOLD);
    draw_text(list, &FONT_SMALL, time.text, vec2(220, BUTTONS_Y), 0.5f, COLOR_WHITE);
    if (replay->slowest_speed < FULL_SPEED) {
        draw_caption(list, &FONT_SMALL,
                     format_text("Played at %d%% speed", replay->slowest_speed).text,
                     vec2(160, 80));
    }
}

static void enter(Scene *scene) {
    Viewer *viewer = scene->state;
    Form *form = &viewer->form;
    viewer->speed = 1;
    start_run(scene);

    Node *strip = sprite_add(scene->root, 0, &UI_ART[UI_CAPTION], vec2(160, 35));
    strip->size = vec2(314, 64);
    strip->color.opacity = 215;
    node_add(scene->root, FORM_Z + 1)->paint = paint_progress;

    form_init(form, scene, &game_of(scene)->cues);
    viewer->play_button = form_add_picture(form, &UI_ART[UI_PAUSE], &UI_ART[UI_PAUSE_PRESSED],
                                           vec2(56, BUTTONS_Y), toggle_pause);
    form_add_picture(form, &UI_ART[UI_REWIND], &UI_ART[UI_REWIND_PRESSED], vec2(24, BUTTONS_Y),
                     skip_clicked)
        ->tag = -1;
    form_add_picture(form, &UI_ART[UI_FORWARD], &UI_ART[UI_FORWARD_PRESSED], vec2(88, BUTTONS_Y),
                     skip_clicked)
        ->tag = 1;
    form_add_picture(form, &UI_ART[UI_FASTER], &UI_ART[UI_FASTER_PRESSED], vec2(124, BUTTONS_Y),
                     change_speed);
    form_add_back(form)->node->position = vec2(294, BUTTONS_Y);
    viewer->bar = form_add_row(form, vec2(160, BAR_Y), vec2(BAR_WIDTH + 18, 18), bar_chosen);
    viewer->bar->adjust = skip;
}

static void input(Scene *scene, const InputEvent *event) {
    Viewer *viewer = scene->state;
    viewer->idle_ticks = 0;
    if (input_wheel(event)) {
        seek(scene, viewer->wanted_tick + input_wheel(event) * WHEEL_TICKS);
    } else if (!form_input(&viewer->form, event) && input_pressed(event, BUTTON_PAUSE)) {
        toggle_pause(viewer->play_button);
    } else if (viewer->form.menu.selected == viewer->bar) {
        seek_to_pointer(scene);
    }
}

/* The controls fade when they are not in use, because they cover the place where the cat usually
 * is. */
static void fade_idle_controls(Scene *scene, bool playing) {
    Viewer *viewer = scene->state;
    viewer->idle_ticks = playing ? viewer->idle_ticks + 1 : 0;
    int left = int_clamp(CONTROLS_SHOWN_TICKS - viewer->idle_ticks, 0, CONTROLS_FADE_TICKS);
    scene->root->color.opacity = (uint8_t)(255 * left / CONTROLS_FADE_TICKS);
}

static void update(Scene *scene) {
    Viewer *viewer = scene->state;
    Run *run = viewer->run;
    bool playing = !viewer->paused && run->ticks == viewer->wanted_tick &&
                   viewer->form.menu.selected != viewer->bar;
    if (playing) {
        viewer->wanted_tick = int_clamp(run->ticks + viewer->speed, 0, final_tick(scene));
        if (viewer->wanted_tick == run->ticks) {
            set_paused(viewer, true);
        }
    }
    fade_idle_controls(scene, playing);
    world_hold_still(run->world);
    for (int i = 0; i < SEEK_TICKS_PER_TICK && run->ticks < viewer->wanted_tick; i++) {
        run_tick(run);
    }
    if (playing && viewer->speed <= 2) {
        game_of(scene)->cues.sounds |= viewer->cues.sounds;
    }
    viewer->cues.sounds = 0;
}

static void draw(const Scene *scene, DrawList *list) {
    const Viewer *viewer = scene->state;
    run_draw(viewer->run, list);
    if (game_of(scene)->shows_hit_areas) {
        viewer->run->mode->draw_hit_areas(viewer->run, list);
    }
    if (viewer->run->status.over) {
        draw_quad(list, quad_of(&UI_ART[UI_GAME_OVER], vec2(160, 310)));
    }
}

static void leave(Scene *scene) {
    const Viewer *viewer = scene->state;
    run_destroy(viewer->run);
    game_of(scene)->cues.stops_sounds = true;
}

const SceneType VIEWER_SCENE = {.name = "viewer",
                                .state_size = sizeof(Viewer),
                                .world_size = {.nodes = FORM_NODES, .actions = FORM_ACTIONS},
                                .enter = enter,
                                .input = input,
                                .update = update,
                                .draw = draw,
                                .exit = leave};
