/* Whole frames of the real game. */
#include "engine/memory.h"
#include "game/adventure/state.h"
#include "rig.h"
#include "support/check.h"
#include <stdlib.h>
#include <string.h>

enum { LONGEST_GAME = 20 * 60 * TICKS_PER_SECOND, SHORT_GAME = 60 * TICKS_PER_SECOND, TRIES = 61 };
enum { LAP_OF_THE_CITY = 240 * TICKS_PER_SECOND };

static bool goes_on(const Rig *rig) {
    const Run *run = rig->game->run;
    const int limits[MODE_COUNT] = {[MODE_CLASSIC] = SHORT_GAME,
                                    [MODE_ADVENTURE] = LONGEST_GAME,
                                    [MODE_ROOFTOPS] = LAP_OF_THE_CITY};
    return run->ticks < limits[run->launch.start.mode] && !run->status.finished;
}

void bench_draw_calls(void) {
    const char *const sizes[] = {"160x240", "432x243"}; /* only the shape matters */
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        int most[2] = {0};
        for (int size = 0; size < 2; size++) {
            Rig rig;
            rig_open(&rig, MODE_WORDS[mode], sizes[size], true);
            while (goes_on(&rig)) {
                rig_step(&rig, 7);
                most[size] = SDL_max(most[size], rig.desktop.window.canvas.draw_calls);
            }
            rig_close(&rig);
        }
        printf("Most draw calls in %s: %d, and %d in a 16:9 window\n", MODE_WORDS[mode], most[0],
               most[1]);
    }
}

/* In screens' worth of pixels, with a little for each quad's own cost. */
static float weight_of(const DrawList *list) {
    float area = 0;
    for (const Quad *quad = list->quads; quad < list->quads + list->count; quad++) {
        Vec2 half = vec2(fabsf(quad->size.x) / 2, fabsf(quad->size.y) / 2);
        float width =
            fminf(quad->centre.x + half.x, SCREEN_WIDTH) - fmaxf(quad->centre.x - half.x, 0);
        float height =
            fminf(quad->centre.y + half.y, SCREEN_HEIGHT) - fmaxf(quad->centre.y - half.y, 0);
        area += fmaxf(width, 0) * fmaxf(height, 0) + 100;
    }
    return area / (SCREEN_WIDTH * SCREEN_HEIGHT);
}

static int find_busiest_tick(void) {
    Rig rig;
    rig_open(&rig, "adventure", "64x96", true);
    int busiest = 0;
    float most = 0;
    while (goes_on(&rig)) {
        game_tick(rig.game);
        draw_list_begin(rig.desktop.presenter.list, 1);
        game_draw(rig.game, rig.desktop.presenter.list);
        if (weight_of(rig.desktop.presenter.list) > most) {
            most = weight_of(rig.desktop.presenter.list);
            busiest = rig.game->run->ticks;
        }
    }
    rig_close(&rig);
    return busiest;
}

/* A frame that only copies one texture of the window's size. */
static double time_plain_copy(const Rig *rig) {
    SDL_Renderer *renderer = rig->desktop.window.canvas.renderer;
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 1920, 1080);
    CHECK(texture);
    SDL_RenderSetClipRect(renderer, NULL);
    double times[TRIES];
    for (int i = 0; i < TRIES; i++) {
        double start = wall_milliseconds();
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        rig_wait_for_pixels(rig);
        times[i] = wall_milliseconds() - start;
    }
    SDL_DestroyTexture(texture);
    return median(times, TRIES);
}

static double time_frame(Rig *rig, int ticks) {
    double start = wall_milliseconds();
    rig_step(rig, ticks);
    rig_wait_for_pixels(rig);
    return wall_milliseconds() - start;
}

static void report_frames(Rig *rig, const char *what) {
    enum { FRAMES = 600 };
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        times[i] = time_frame(rig, 1);
    }
    double usual = median(times, FRAMES);
    printf("The longest frame %s: %.1f ms, or %.1f ordinary frames\n", what, times[FRAMES - 1],
           times[FRAMES - 1] / usual);
}

void bench_longest_frames(void) {
    Rig rig;
    rig_open(&rig, "adventure", "1920x1080", true);
    const Campaign *campaign = &adventure_of(rig.game->run)->campaign;
    while (campaign->battle.stage_number < ADVENTURE_STAGES && goes_on(&rig)) {
        if (campaign->state == CAMPAIGN_TALLY) {
            report_frames(&rig, "into the next stage");
        } else if (campaign->state == CAMPAIGN_OPENING) {
            report_frames(&rig, "in the opening and out of it");
        } else {
            game_tick(rig.game);
        }
    }
    SDL_SetWindowSize(rig.desktop.window.handle, 1280, 720);
    desktop_update(&rig.desktop, 0);
    canvas_fit_density(&rig.desktop.window.canvas);
    report_frames(&rig, "on shrinking to 1280x720");
    SDL_SetWindowSize(rig.desktop.window.handle, 1920, 1080);
    desktop_update(&rig.desktop, 0);
    canvas_fit_density(&rig.desktop.window.canvas);
    report_frames(&rig, "on growing to 1920x1080");
    rig_close(&rig);
}

void bench_busiest_frame(void) {
    int busiest = find_busiest_tick();
    Rig rig;
    rig_open(&rig, "adventure", "1920x1080", true);
    rig_step(&rig, busiest);
    double times[TRIES];
    for (int i = 0; i < TRIES; i++) {
        double start = wall_milliseconds();
        rig.desktop.presenter.must_redraw = true;
        rig_step(&rig, 0);
        rig_wait_for_pixels(&rig);
        times[i] = wall_milliseconds() - start;
    }
    printf("Adventure's busiest frame (stage %d, %d quads, %.1f screens): %.1f ms\n",
           rig.game->run->status.stage, rig.desktop.presenter.shown->count,
           (double)weight_of(rig.desktop.presenter.shown), median(times, TRIES));
    double copy = time_plain_copy(&rig);
    printf("A frame that copies one texture: %.1f ms; the busiest is %.2f times that\n", copy,
           median(times, TRIES) / copy);
    rig_close(&rig);
}

static double time_change(Rig *rig, const char *scene, int stage) {
    enum { CHANGES = 5 };
    double times[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        /* From a page that shares nothing with it but the sky and the font. */
        scene_replace_all(rig->game->scenes, "options");
        rig_step(rig, 1);
        double start = wall_milliseconds();
        rig->game->launch = (Launch){.start = {.stage = stage}};
        scene_replace_all(rig->game->scenes, scene);
        rig_step(rig, 1);
        rig_wait_for_pixels(rig);
        times[i] = wall_milliseconds() - start;
    }
    return median(times, CHANGES);
}

void bench_scene_changes(void) {
    Rig rig;
    rig_open(&rig, "options", "1920x1080", true);
    SDL_Delay(1000); /* for the sounds to load */
    fputs("Scene changes, ms:", stdout);
    for (const char *const *scene = rig.game->catalogue->start_scenes; *scene; scene++) {
        printf(" %s %.0f,", *scene, time_change(&rig, *scene, 1));
    }
    for (int stage = 2; stage <= ADVENTURE_STAGES; stage++) {
        printf(" stage %d %.0f%s", stage, time_change(&rig, "adventure", stage),
               stage < ADVENTURE_STAGES ? "," : "\n");
    }
    rig_close(&rig);
}

/* Visits every screen and plays every mode; the script reads the peak. */
void bench_memory(void) {
    Rig rig;
    rig_open(&rig, "menu", "1920x1080", true);
    for (const char *const *scene = rig.game->catalogue->start_scenes; *scene; scene++) {
        rig.game->launch = (Launch){.start = {.stage = 1}};
        scene_replace_all(rig.game->scenes, *scene);
        do {
            rig_step(&rig, 120);
        } while (rig.game->run && goes_on(&rig));
    }
    rig_close(&rig);
}
