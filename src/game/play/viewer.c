/* The controls for watching a replay. */
#include "game/core/race.h"
#include "game/play/playback.h"
#include "game/play/scenes.h"
#include "game/ui/form.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"

#define BAR_Y 52.0f
#define BAR_LEFT 20.0f
#define BAR_WIDTH 280.0f
#define BUTTONS_Y 22.0f
#define STAGES_Y 82.0f

enum {
    SKIP_TICKS = 10 * TICKS_PER_SECOND,
    WHEEL_TICKS = 2 * TICKS_PER_SECOND,
    CONTROLS_SHOWN_TICKS = 3 * TICKS_PER_SECOND,
    CONTROLS_FADE_TICKS = 15
};

typedef struct Viewer {
    Form form;
    MenuItem *play_button, *bar;
    Playback playback;
    Music music_before;
    int idle_ticks;
} Viewer;

static Playback *playback_of(const MenuItem *item) {
    return &((Viewer *)form_scene(item)->state)->playback;
}

static void toggle_pause(MenuItem *item) {
    playback_toggle_pause(playback_of(item));
}

static void skip(MenuItem *item, int step) {
    playback_seek(playback_of(item), playback_of(item)->wanted_tick + step * SKIP_TICKS);
}

static void skip_clicked(MenuItem *item) {
    skip(item, item->tag);
}

static void change_speed(MenuItem *item) {
    playback_next_speed(playback_of(item));
}

static void race(MenuItem *item) {
    Game *game = game_of(form_scene(item));
    race_replay(game, game->replay_text, &game->replay);
}

static void jump_stage(MenuItem *item, int step) {
    playback_jump_stage(playback_of(item), step);
}

static void stage_chosen(MenuItem *item) {
    jump_stage(item, form_step_chosen(&game_of(form_scene(item))->controls, 160));
}

static void seek_to_pointer(Playback *playback) {
    float fraction = float_clamp((playback->game->controls.pointer.x - BAR_LEFT) / BAR_WIDTH, 0, 1);
    playback_seek(playback, (int)(fraction * (float)playback_length(playback)));
}

static void bar_chosen(MenuItem *item) {
    if (game_of(form_scene(item))->controls.device == DEVICE_POINTER) {
        seek_to_pointer(playback_of(item));
    } else {
        toggle_pause(item);
    }
}

static float bar_x(const Playback *playback, int tick) {
    float fraction = (float)tick / fmaxf((float)playback_length(playback), 1);
    return BAR_LEFT + BAR_WIDTH * fminf(fraction, 1);
}

static void draw_bar(const Playback *playback, DrawList *list) {
    float x = bar_x(playback, playback->wanted_tick);
    draw_filled_rect(list, (Rect){BAR_LEFT, BAR_Y - 1, BAR_WIDTH, 2}, COLOR_MUTED);
    draw_filled_rect(list, (Rect){BAR_LEFT, BAR_Y - 2, x - BAR_LEFT, 4}, COLOR_GOLD);
    for (int i = 1; i < playback->stage_count; i++) {
        float mark = bar_x(playback, playback->stage_ticks[i]);
        draw_filled_rect(list, (Rect){mark - 1, BAR_Y - 5, 2, 10}, COLOR_WHITE);
    }
    draw_quad(list, quad_of(&UI_ART[UI_PAW], vec2(x, BAR_Y)));
}

static void paint_progress(const Node *node, DrawList *list) {
    const Playback *playback = &((const Viewer *)((const Scene *)node->owner)->state)->playback;
    const RunStatus *status = &playback->run->status;
    int length = playback_length(playback);
    int tick = int_clamp(playback->wanted_tick, 0, length);
    ShortText time = format_text("%s / %s", format_time(tick / TICKS_PER_SECOND).text,
                                 format_time(length / TICKS_PER_SECOND).text);
    draw_bar(playback, list);
    draw_text(list, &FONT_MEDIUM, format_text("%dx", playback->speed).text, vec2(140, BUTTONS_Y), 0,
              COLOR_GOLD);
    draw_text(list, &FONT_SMALL, time.text, vec2(220, BUTTONS_Y), 0.5f, COLOR_WHITE);
    bool has_stages = playback->stage_count > 1;
    if (has_stages) {
        draw_text(list, &FONT_MEDIUM, format_text("Stage %d", status->stage).text,
                  vec2(160, STAGES_Y), 0.5f, COLOR_GOLD);
    }
    if (status->slowest_speed < FULL_SPEED || status->auto_bomb) {
        ShortText speed = format_text(" at %d%% speed", status->slowest_speed);
        draw_caption(list, &FONT_SMALL,
                     format_text("Played%s%s", status->slowest_speed < FULL_SPEED ? speed.text : "",
                                 status->auto_bomb ? " with automatic bombs" : "")
                         .text,
                     vec2(160, has_stages ? STAGES_Y + 26 : STAGES_Y));
    }
}

static void add_stage_row(Form *form) {
    MenuItem *row = form_add_row(form, vec2(160, STAGES_Y), vec2(140, 26), stage_chosen);
    row->adjust = jump_stage;
    sprite_add(row->node, 0, &UI_ART[UI_ARROW], vec2(16, 13))->scale.x = -1;
    sprite_add(row->node, 0, &UI_ART[UI_ARROW], vec2(124, 13));
}

static void add_strip(Scene *scene, Vec2 centre, Vec2 size) {
    Node *strip = sprite_add(scene->root, 0, &UI_ART[UI_CAPTION], centre);
    strip->size = size;
    strip->color.opacity = 215;
}

static void enter(Scene *scene) {
    Viewer *viewer = scene->state;
    Form *form = &viewer->form;
    viewer->music_before = game_of(scene)->cues.music;
    playback_open(&viewer->playback, game_of(scene));

    add_strip(scene, vec2(160, 35), vec2(314, 64));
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
    if (viewer->playback.stage_count > 1) {
        add_strip(scene, vec2(160, STAGES_Y), vec2(144, 30));
        add_stage_row(form);
    }
    if (viewer->playback.run->mode->has_ghosts) {
        form_add_button(form, "Race", vec2(276, STAGES_Y + 2), 76, race);
    }
}

static void input(Scene *scene, const InputEvent *event) {
    Viewer *viewer = scene->state;
    viewer->idle_ticks = 0;
    if (input_wheel(event)) {
        playback_seek(&viewer->playback,
                      viewer->playback.wanted_tick + input_wheel(event) * WHEEL_TICKS);
    } else if (!form_input(&viewer->form, event) && input_pressed(event, BUTTON_PAUSE)) {
        toggle_pause(viewer->play_button);
    } else if (viewer->form.menu.selected == viewer->bar) {
        seek_to_pointer(&viewer->playback);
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
    viewer->playback.scrubbing = viewer->form.menu.selected == viewer->bar;
    fade_idle_controls(scene, playback_update(&viewer->playback));
    bool paused = viewer->playback.paused;
    menu_item_set_pictures(viewer->play_button, &UI_ART[paused ? UI_PLAY : UI_PAUSE],
                           &UI_ART[paused ? UI_PLAY_PRESSED : UI_PAUSE_PRESSED]);
}

static void draw(const Scene *scene, DrawList *list) {
    const Run *run = ((const Viewer *)scene->state)->playback.run;
    run_draw(run, list);
    if (game_of(scene)->shows_hit_areas) {
        run->mode->draw_hit_areas(run, list);
    }
    if (run->status.over) {
        draw_quad(list, quad_of(&UI_ART[UI_GAME_OVER], vec2(160, 310)));
    }
}

static void leave(Scene *scene) {
    Viewer *viewer = scene->state;
    playback_close(&viewer->playback);
    game_of(scene)->cues.music = viewer->music_before;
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
