/* The real loop in front of an imaginary display, judged by the pictures that reach it. */
#include "desk.h"

#include "app/loop.h"

static const double REFRESH_RATES[] = {30, 59.94, 60, 75, 144, 240};

#define SKY_SPEED 120.0
#define READING_SECONDS 0.00001
#define DRAWING_SECONDS 0.001
#define OVERSLEEP_SECONDS 0.0001
#define SETTLING_SECONDS 0.5

static struct {
    double rate;
    bool has_vsync;
    double now, end, asleep;
    const DrawList *shown;
    int pictures;
    double last_time, last_sky_y;
    double slowest, fastest; /* the sky from one picture to the next, in points a refresh */
    double longest_wait;     /* for a picture, in refreshes */
} display;

/* The sky is two pictures that take turns, so a screen's height makes no difference. */
static void watch_the_sky(void) {
    double sky_y = (double)display.shown->quads[0].centre.y;
    double step =
        fmod(display.last_sky_y - sky_y + 2 * (double)SCREEN_HEIGHT, (double)SCREEN_HEIGHT);
    if (display.now > SETTLING_SECONDS) {
        display.slowest = fmin(display.slowest, step);
        display.fastest = fmax(display.fastest, step);
        display.longest_wait =
            fmax(display.longest_wait, (display.now - display.last_time) * display.rate);
    }
    display.last_time = display.now;
    display.last_sky_y = sky_y;
}

static double read_clock(void) {
    /* So that a loop which never sleeps fails, and does not hang. */
    display.now += READING_SECONDS;
    if (desk.desktop.presenter.shown != display.shown) {
        display.shown = desk.desktop.presenter.shown;
        display.pictures++;
        display.now += DRAWING_SECONDS;
        if (display.has_vsync) {
            display.now = ceil(display.now * display.rate) / display.rate;
        }
        watch_the_sky();
    }
    desk.desktop.quit = display.now >= display.end;
    return display.now;
}

static void sleep_on_clock(Uint32 milliseconds) {
    display.now += milliseconds / 1000.0 + OVERSLEEP_SECONDS;
    display.asleep += milliseconds / 1000.0;
}

/* SDL reports a whole number. */
static double reported_refresh(const Window *window) {
    (void)window;
    return 1 / round(display.rate);
}

static void run_loop(double rate, bool has_vsync, double seconds) {
    memset(&display, 0, sizeof display);
    display.rate = rate;
    display.has_vsync = has_vsync;
    /* Between two refreshes, as a start would be. */
    display.now = 0.6 / rate;
    display.end = seconds;
    display.shown = desk.desktop.presenter.shown;
    display.slowest = HUGE_VAL;
    loop_run(&desk.desktop, &(Clock){read_clock, sleep_on_clock, reported_refresh});
}

static void open_classic(void) {
    DESK_OPEN("--size=16x24", "--autoplay");
}

/* At 59.94 Hz the ticks gain a whole frame every 17 seconds, and the sky wraps sooner. */
static void every_refresh_shows_the_same_step_of_a_game_at_full_speed(void) {
    for (int i = 0; i < COUNT_OF(REFRESH_RATES); i++) {
        open_classic();
        run_loop(REFRESH_RATES[i], true, 20);
        CHECK_NEAR(desk.game->run->ticks, 20 * TICKS_PER_SECOND, 3);
        CHECK_NEAR(display.longest_wait, 1, 0.001);
        CHECK_NEAR(display.slowest, SKY_SPEED / REFRESH_RATES[i], 0.001);
        CHECK_NEAR(display.fastest, SKY_SPEED / REFRESH_RATES[i], 0.001);
        desk_close();
    }
}

static void with_no_vsync_it_keeps_the_speed_and_sleeps(void) {
    for (int i = 0; i < COUNT_OF(REFRESH_RATES); i++) {
        open_classic();
        run_loop(REFRESH_RATES[i], false, 3);
        CHECK_NEAR(desk.game->run->ticks, 3 * TICKS_PER_SECOND, 3);
        CHECK_NEAR(display.pictures / (3 * REFRESH_RATES[i]), 1.05, 0.1);
        desk_close();
    }
}

static void a_paused_game_draws_once_and_sleeps(void) {
    DESK_OPEN("--scene=classic");
    tap_key(SDL_SCANCODE_P);
    pass_ticks(60);
    run_loop(144, true, 2);
    CHECK(display.pictures <= 2 && display.asleep > 1.9);
    desk_close();
}

static void a_slowed_game_has_fewer_ticks_and_as_many_pictures(void) {
    DESK_OPEN("--size=16x24", "--scene=classic");
    desk.game->profile.settings.speed = 50;
    run_loop(60, true, 4);
    CHECK_NEAR(desk.game->run->ticks, 2 * TICKS_PER_SECOND, 2);
    CHECK_NEAR(display.pictures, 4 * 60, 2);
    desk_close();
}

static Vec2 cat_in_next_frame(double seconds) {
    CHECK(desktop_frame(&desk.desktop, seconds));
    const DrawList *list = desk.desktop.presenter.shown;
    const Quad *quad = list->quads;
    while (quad->picture != the_hero()->cat.body->picture) {
        CHECK(++quad < list->quads + list->count);
    }
    return quad->centre;
}

static void a_drag_is_in_the_next_frame_in_full_even_between_ticks(void) {
    DESK_OPEN("--scene=classic");
    pass_ticks(CAT_ENTRANCE_TICKS);
    Vec2 start = cat_position();
    send_mouse_button(SDL_BUTTON_LEFT, true, start);
    for (int i = 0; i < COUNT_OF(REFRESH_RATES); i++) {
        float x = start.x + 10 * (float)(i + 1);
        send_motion(vec2(x, start.y));
        CHECK_NEAR(cat_in_next_frame(1 / REFRESH_RATES[i]).x, x, 0.01);
    }
    desk_close();
}

/* Steering is a speed, so it shows from the first frame that has a tick in it. */
static void a_key_moves_the_cat_in_the_next_frame_with_a_tick(void) {
    for (int i = 0; i < COUNT_OF(REFRESH_RATES); i++) {
        DESK_OPEN("--scene=classic");
        pass_ticks(CAT_ENTRANCE_TICKS);
        Vec2 start = cat_in_next_frame(A_TICK / 3);
        Vec2 shown = start;
        send_key(SDL_SCANCODE_RIGHT, true);
        for (int ticks = desk.game->run->ticks; desk.game->run->ticks == ticks;) {
            shown = cat_in_next_frame(1 / REFRESH_RATES[i]);
        }
        CHECK(shown.x > start.x);
        desk_close();
    }
}

static void a_menu_answers_in_the_next_frame_with_no_tick(void) {
    DESK_OPEN("--scene=options");
    desktop_frame(&desk.desktop, 0);
    CHECK(!desktop_frame(&desk.desktop, 0));
    send_key(SDL_SCANCODE_DOWN, true);
    CHECK(desktop_frame(&desk.desktop, 0));
    send_key(SDL_SCANCODE_ESCAPE, true);
    CHECK(desktop_frame(&desk.desktop, 0));
    CHECK_SCENE(desk.game, "menu");
    desk_close();
}

int main(void) {
    RUN_IN_SCRATCH(with_no_vsync_it_keeps_the_speed_and_sleeps);
    RUN_IN_SCRATCH(a_paused_game_draws_once_and_sleeps);
    RUN_IN_SCRATCH(a_slowed_game_has_fewer_ticks_and_as_many_pictures);
    RUN_IN_SCRATCH(a_drag_is_in_the_next_frame_in_full_even_between_ticks);
    RUN_IN_SCRATCH(a_key_moves_the_cat_in_the_next_frame_with_a_tick);
    RUN_IN_SCRATCH(a_menu_answers_in_the_next_frame_with_no_tick);
    RUN_IN_SCRATCH(every_refresh_shows_the_same_step_of_a_game_at_full_speed);
}
