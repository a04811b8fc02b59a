/* engine_run, as another game would use it. Each test is a scene that checks itself as it runs. */
#include "errors.h"

#include <SDL_mixer.h>
#include <meowstar/engine.h>
#include <signal.h>
#include <sys/resource.h>

#define POP "audio/effects/pop-1.ogg"

enum { MAX_TICKS = 30 * TICKS_PER_SECOND };

typedef struct Trial {
    void (*update)(Scene *scene, int tick);
    int ticks, exits;
    Rect first_visible;
    InputEvent press, button;
    SDL_Joystick *pad;
} Trial;

static void enter(Scene *scene) {
    ((Trial *)scene->shared)->first_visible = scene_visible(scene);
}

static void input(Scene *scene, const InputEvent *event) {
    Trial *trial = scene->shared;
    if (event->kind == INPUT_PRESS) {
        trial->press = *event;
    } else if (event->kind == INPUT_BUTTON_DOWN) {
        trial->button = *event;
    }
}

static void update(Scene *scene) {
    Trial *trial = scene->shared;
    CHECK(trial->ticks < MAX_TICKS);
    trial->update(scene, trial->ticks++);
}

static void leave(Scene *scene) {
    ((Trial *)scene->shared)->exits++;
}

static const SceneType TRIAL = {.name = "trial",
                                .world_size = {.nodes = 2},
                                .enter = enter,
                                .input = input,
                                .update = update,
                                .exit = leave};
static const SceneType *const SCENES[] = {&TRIAL, NULL};

static int run(EngineSetup setup, Trial *trial) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    setup.title = "Trial";
    setup.scenes = setup.scenes ? setup.scenes : SCENES;
    setup.shared = trial;
    return engine_run(&setup);
}

static SDL_Window *the_window(void) {
    Uint32 id = 1;
    while (!SDL_GetWindowFromID(id)) {
        CHECK(id++ < 1000);
    }
    return SDL_GetWindowFromID(id);
}

static SDL_Point window_size(void) {
    SDL_Point size = {0, 0};
    SDL_GetWindowSize(the_window(), &size.x, &size.y);
    return size;
}

static void quit_at_once(Scene *scene, int tick) {
    (void)tick;
    engine_quit(scene);
}

static void the_screen_is_320_by_480_unless_chosen(void) {
    Trial trial = {quit_at_once};
    CHECK_EQUAL(run((EngineSetup){0}, &trial), EXIT_SUCCESS);
    CHECK_EQUAL(trial.first_visible.width, 320);
    CHECK_EQUAL(trial.first_visible.height, 480);
    CHECK_EQUAL(trial.exits, 1);
}

static void click_a_quarter_in(Scene *scene, int tick) {
    SDL_Point size = window_size();
    if (tick == 0) {
        CHECK_NEAR(size.x, 4 * size.y, 4);
        SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                              .button = SDL_BUTTON_LEFT,
                                              .state = SDL_PRESSED,
                                              .x = size.x / 4,
                                              .y = size.y / 4}});
    } else if (((Trial *)scene->shared)->press.point.x > 0) {
        engine_quit(scene);
    }
}

static void the_window_and_the_pointer_follow_the_chosen_screen(void) {
    Trial trial = {click_a_quarter_in};
    CHECK_EQUAL(run((EngineSetup){.screen_size = {800, 200}}, &trial), EXIT_SUCCESS);
    CHECK_EQUAL(trial.first_visible.width, 800);
    CHECK_NEAR(trial.press.point.x, 200, 1);
    CHECK_NEAR(trial.press.point.y, 150, 1);
}

static void hold_a_until_it_repeats(Scene *scene, int tick) {
    if (tick == 0) {
        CHECK_EQUAL(engine_steering(scene).x, 0);
        send_key(SDL_SCANCODE_A, true);
    } else if (((Trial *)scene->shared)->button.repeated) {
        CHECK_EQUAL(engine_steering(scene).x, -1);
        engine_quit(scene);
    }
}

static void a_held_key_steers_and_repeats(void) {
    Trial trial = {hold_a_until_it_repeats};
    CHECK_EQUAL(run((EngineSetup){0}, &trial), EXIT_SUCCESS);
    CHECK_EQUAL(trial.button.buttons, BUTTON_LEFT);
    CHECK_EQUAL(trial.button.character, 'A');
}

static void tap_a_pads_button(Scene *scene, int tick) {
    Trial *trial = scene->shared;
    /* Pads start after the first frame. */
    if (!trial->pad && SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        trial->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                SDL_CONTROLLER_AXIS_MAX,
                                                                SDL_CONTROLLER_BUTTON_MAX, 0));
    }
    SDL_JoystickSetVirtualButton(trial->pad, SDL_CONTROLLER_BUTTON_A, tick / 7 % 2 == 1);
    if (trial->button.buttons) {
        engine_quit(scene);
    }
}

static void a_pads_buttons_have_their_meanings(void) {
    Trial trial = {tap_a_pads_button};
    CHECK_EQUAL(run((EngineSetup){0}, &trial), EXIT_SUCCESS);
    CHECK_EQUAL(trial.button.device, DEVICE_PAD);
    CHECK_EQUAL(trial.button.buttons, BUTTON_CONFIRM | BUTTON_ACTION);
}

static void press_f11(Scene *scene, int tick) {
    if (tick == 0) {
        send_key(SDL_SCANCODE_F11, true);
    } else if (SDL_GetWindowFlags(the_window()) & SDL_WINDOW_FULLSCREEN) {
        engine_quit(scene);
    }
}

static void f11_is_the_engines_own(void) {
    Trial trial = {press_f11};
    CHECK_EQUAL(run((EngineSetup){0}, &trial), EXIT_SUCCESS);
    CHECK_EQUAL(trial.button.buttons, 0);
}

/* The same icon twice. */
static const Picture ICONS[] = {{"desktop/meowstar", {100, 100}},
                                {"desktop/meowstar-256.png", {100, 100}}};

static Color pixel_at(Vec2 point) {
    Color color = {0};
    float scale = (float)window_size().x / 200;
    SDL_Rect area = {(int)(point.x * scale), (int)((100 - point.y) * scale), 1, 1};
    SDL_RenderReadPixels(SDL_GetRenderer(the_window()), &area, SDL_PIXELFORMAT_RGBA32, &color, 4);
    return color;
}

static void compare_the_icons(Scene *scene, int tick) {
    if (tick == 0) {
        sprite_add(scene->root, 0, &ICONS[0], vec2(50, 50));
        sprite_add(scene->root, 0, &ICONS[1], vec2(150, 50));
    }
    int bright = 0;
    int alike = 0;
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        Vec2 point = vec2((float)(i % 10 * 10 + 5), (float)(row * 10 + 5));
        int red = pixel_at(point).red;
        bright += red > 200;
        alike += abs(red - pixel_at(vec2(point.x + 100, point.y)).red) < 40;
    }
    if (bright > 20 && alike > 85) {
        engine_quit(scene);
    }
}

static void a_png_is_drawn_like_its_svg(void) {
    EngineSetup setup = {.screen_size = {200, 100}, .sheet = &(Sheet){ICONS, 2}};
    CHECK_EQUAL(run(setup, &(Trial){compare_the_icons}), EXIT_SUCCESS);
}

static void pop_until_it_is_heard(Scene *scene, int tick) {
    (void)tick;
    engine_play_sound(scene, POP);
    if (Mix_QuerySpec(NULL, NULL, NULL) && Mix_Playing(1) && Mix_PlayingMusic()) {
        CHECK(!Mix_Playing(0));
        engine_quit(scene);
    }
}

static void a_sound_and_the_music_play(void) {
    EngineSetup setup = {.sounds = (const char *[]){"audio/effects/back.ogg", POP, NULL},
                         .music = "audio/music/theme.ogg"};
    CHECK_EQUAL(run(setup, &(Trial){pop_until_it_is_heard}), EXIT_SUCCESS);
}

static void wait_for_ever(Scene *scene, int tick) {
    (void)scene, (void)tick;
}

static void check_refused(EngineSetup setup, Trial trial, const char *cause) {
    int original = errors_divert();
    int status = run(setup, &trial);
    Text errors = errors_collect(original);
    CHECK_CONTAINS(errors.text, "Trial: ");
    CHECK_CONTAINS(errors.text, cause);
    CHECK_EQUAL(status, EXIT_FAILURE);
}

static void each_mistake_is_named(void) {
    Trial waits = {wait_for_ever};
    check_refused((EngineSetup){.scenes = &SCENES[1]}, waits, "no scenes");
    check_refused((EngineSetup){.screen_size = {640, 0}}, waits, "each side");
    check_refused((EngineSetup){.screen_size = {640, ENGINE_MAX_SCREEN_SIDE + 1}}, waits,
                  "each side");
    const SceneType *nameless[] = {&TRIAL, &(SceneType){.enter = enter}, NULL};
    check_refused((EngineSetup){.scenes = nameless}, waits, "needs a name");
    const SceneType *empty[] = {&(SceneType){.name = "empty"}, NULL};
    check_refused((EngineSetup){.scenes = empty}, waits, "an enter function");
    check_refused((EngineSetup){.sounds = (const char *[]){"yap.wav", NULL}}, waits, "open ");
    check_refused((EngineSetup){.music = "tune.ogg"}, waits, "assets/tune.ogg");
    check_refused((EngineSetup){0}, (Trial){pop_until_it_is_heard}, POP " is not one of");

    const char *sounds[ENGINE_MAX_SOUNDS + 2] = {0};
    for (int i = 0; i <= ENGINE_MAX_SOUNDS; i++) {
        sounds[i] = POP;
    }
    check_refused((EngineSetup){.sounds = sounds}, waits, "more than ENGINE_MAX_SOUNDS");
}

static void check_picture_refused(Picture picture, const char *cause) {
    EngineSetup setup = {.sheet = &(Sheet){(Picture[]){ICONS[0], picture}, 2}};
    check_refused(setup, (Trial){wait_for_ever}, cause);
}

static void a_wrong_picture_is_named(void) {
    check_picture_refused((Picture){"fox", {8, 8}}, "assets/fox.svg");
    check_picture_refused((Picture){"fox.png", {8, 8}}, "assets/fox.png");
    check_picture_refused((Picture){0}, "[1] has no file");
    check_picture_refused((Picture){ICONS[0].file, {80, 8}}, "not the shape of 80 x 8");
    check_picture_refused((Picture){ICONS[0].file}, "\"desktop/meowstar\" is 0 x 0 points");
    check_picture_refused((Picture){ICONS[1].file, {-8, 8}}, "is -8 x 8 points");
    check_picture_refused((Picture){ICONS[1].file, {8, 2001}}, "at most 2000");
}

static void go_to_a_misspelt_scene(Scene *scene, int tick) {
    (void)tick;
    scene_push(scene->manager, "trail");
}

static void check_aborts(Trial trial, const char *cause) {
    int original = errors_divert();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        _exit(run((EngineSetup){0}, &trial));
    }
    int status = 0;
    waitpid(child, &status, 0);
    Text errors = errors_collect(original);
    CHECK_CONTAINS(errors.text, cause);
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

static void an_unlisted_scene_or_picture_is_named(void) {
    check_aborts((Trial){go_to_a_misspelt_scene}, "is named \"trail\"");
    check_aborts((Trial){compare_the_icons}, "\"desktop/meowstar\" is not on the setup's sheet");
}

int main(void) {
    /* This forks, so it comes before any thread is made. */
    RUN_IN_SCRATCH(an_unlisted_scene_or_picture_is_named);
    RUN(the_screen_is_320_by_480_unless_chosen);
    RUN(the_window_and_the_pointer_follow_the_chosen_screen);
    RUN(a_held_key_steers_and_repeats);
    RUN(a_pads_buttons_have_their_meanings);
    RUN(f11_is_the_engines_own);
    RUN(a_png_is_drawn_like_its_svg);
    RUN(a_sound_and_the_music_play);
    RUN_IN_SCRATCH(each_mistake_is_named);
    RUN_IN_SCRATCH(a_wrong_picture_is_named);
    return 0;
}
