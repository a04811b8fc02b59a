/* Makes contact sheets of a stage as the expert plays it, in colour and in greyscale: one of its
 * waves, and one with two moments from each boss phase.
 *
 *     adventure_contact_sheets STAGE DIFFICULTY PREFIX
 *
 * writes PREFIX-waves.png, PREFIX-bosses.png, and the same with -grey. */
#include "game/adventure/adventure.h"
#include "game/adventure/state.h"
#include "support/camera.h"
#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 480, COLUMNS = 6, ROWS = 3 };

typedef struct ContactSheet {
    SDL_Surface *surface;
    int count;
} ContactSheet;

static ContactSheet sheet_create(void) {
    return (ContactSheet){SDL_CreateRGBSurfaceWithFormat(0, WIDTH * COLUMNS, HEIGHT * ROWS, 24,
                                                         SDL_PIXELFORMAT_RGB24)};
}

static void sheet_add(ContactSheet *sheet, Camera *camera, const Run *run) {
    SDL_Rect place = {sheet->count % COLUMNS * WIDTH, sheet->count / COLUMNS * HEIGHT};
    SDL_BlitSurface(camera_shoot_run(camera, run), NULL, sheet->surface, &place);
    sheet->count++;
}

static void turn_grey(SDL_Surface *surface) {
    Uint8 *end = (Uint8 *)surface->pixels + (ptrdiff_t)surface->h * surface->pitch;
    for (Uint8 *pixel = surface->pixels; pixel != end; pixel += 3) {
        memset(pixel, (54 * pixel[0] + 183 * pixel[1] + 19 * pixel[2]) / 256, 3);
    }
}

static bool sheet_save(ContactSheet *sheet, const char *prefix, const char *name) {
    bool saved = true;
    for (int grey = 0; grey <= 1 && saved; grey++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s-%s%s.png", prefix, name, grey ? "-grey" : "");
        saved = IMG_SavePNG(sheet->surface, path) == 0;
        if (!saved) {
            fprintf(stderr, "cannot write %s: %s\n", path, SDL_GetError());
        }
        turn_grey(sheet->surface);
    }
    SDL_FreeSurface(sheet->surface);
    return saved;
}

static bool is_boss_moment(const Campaign *campaign) {
    const Boss *boss = &campaign->battle.boss;
    if (!boss->kind) {
        return campaign->state == CAMPAIGN_TALLY && campaign->clock == seconds_to_ticks(3);
    }
    if (boss->state == BOSS_ATTACKING) {
        return boss->clock == seconds_to_ticks(3.4f) || boss->clock == seconds_to_ticks(6.6f);
    }
    return boss->clock == seconds_to_ticks(1.4f) && boss_is_main(boss);
}

static bool photograph(Launch launch, const char *prefix) {
    Profile profile = {.settings = DEFAULT_SETTINGS};
    Cues cues = {0};
    Camera camera;
    camera_open(&camera, WIDTH, HEIGHT);
    ContactSheet waves = sheet_create();
    ContactSheet bosses = sheet_create();
    Run *run = run_create(&ADVENTURE_MODE, &launch, &profile, &cues);
    const Battle *battle = &adventure_of(run)->campaign.battle;
    int most_draw_calls = 0;
    while (!run->status.finished) {
        run_tick(run);
        if (is_boss_moment(&adventure_of(run)->campaign)) {
            sheet_add(&bosses, &camera, run);
        } else if (!battle->boss.kind &&
                   battle->wave_clock >= seconds_to_ticks(1.5f + 4.7f * (float)waves.count)) {
            sheet_add(&waves, &camera, run);
        }
        most_draw_calls = SDL_max(most_draw_calls, camera.canvas.draw_calls);
    }
    printf("At most %d draw calls in a picture.\n", most_draw_calls);
    run_destroy(run);
    camera_close(&camera);
    bool saved = sheet_save(&waves, prefix, "waves");
    return sheet_save(&bosses, prefix, "bosses") && saved;
}

int main(int argc, char **argv) {
    long stage = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (stage >= 1 && stage <= ADVENTURE_STAGES &&
            strcmp(argv[2], DIFFICULTY_WORDS[difficulty]) == 0) {
            Launch launch = {MODE_ADVENTURE, 1, difficulty, (int)stage, .practice = true,
                             .piloted = true};
            return !photograph(launch, argv[3]);
        }
    }
    fputs("usage: adventure_contact_sheets 1-5 easy|normal|hard PREFIX\n", stderr);
    return 2;
}
