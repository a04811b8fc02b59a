#include "app/presenter.h"

#include "app/sharing.h"
#include <stdio.h>

void presenter_init(Presenter *presenter) {
    *presenter = (Presenter){.list = draw_list_create(APP_MAX_QUADS),
                             .shown = draw_list_create(APP_MAX_QUADS)};
}

void presenter_free(Presenter *presenter) {
    screenshot_collect(&presenter->screenshot, true);
    draw_list_destroy(presenter->list);
    draw_list_destroy(presenter->shown);
}

static void begin_screenshot(ScreenshotJob *job, App *app, const Canvas *canvas) {
    Path path;
    if (folder_screenshot_path(storage_folder(app->storage), &path)) {
        screenshot_begin(job, canvas_capture(canvas), path.text);
        cue_sound(&app->game->cues, SOUND_SHUTTER);
    } else {
        notices_add(&app->game->notices, "Cannot make the screenshots folder");
    }
}

static void report_screenshot(const ScreenshotJob *job, Game *game) {
    char message[NOTICE_SIZE];
    if (job->error[0]) {
        snprintf(message, sizeof message, "Cannot save the screenshot: %s", job->error);
        notices_add(&game->notices, message);
    } else {
        sharing_report_saved(game, job->path);
        game->has_screenshots = true;
    }
}

void presenter_update(Presenter *presenter, App *app, bool wants_screenshot) {
    presenter->wants_screenshot = wants_screenshot && !presenter->screenshot.thread;
    if (screenshot_collect(&presenter->screenshot, false)) {
        report_screenshot(&presenter->screenshot, app->game);
    }
}

static bool draw(App *app, Canvas *canvas, const DrawList *list) {
    return canvas_draw(canvas, list) || app_fail(app, "%s", SDL_GetError());
}

bool presenter_show(Presenter *presenter, App *app, Canvas *canvas, float blend) {
    DrawList *list = presenter->list;
    draw_list_begin(list, blend);
    scene_manager_set_visible(app->game->scenes, canvas_visible(canvas));
    game_draw(app->game, list);
    bool needed = presenter->must_redraw || presenter->wants_screenshot ||
                  atlas_cache_is_busy(&canvas->cache, list) ||
                  !draw_lists_match(list, presenter->shown);
    if (!needed || !draw(app, canvas, list)) {
        return false;
    }
    if (presenter->wants_screenshot) {
        begin_screenshot(&presenter->screenshot, app, canvas);
    }
    SDL_RenderPresent(canvas->renderer);
    presenter->list = presenter->shown;
    presenter->shown = list;
    presenter->must_redraw = false;
    return true;
}

void presenter_save_frame(Presenter *presenter, App *app, Canvas *canvas, const char *path) {
    canvas->exact = true;
    draw_list_begin(presenter->list, 1);
    scene_manager_set_visible(app->game->scenes, canvas_visible(canvas));
    game_draw(app->game, presenter->list);
    if (draw(app, canvas, presenter->list) && !screenshot_save(canvas_capture(canvas), path)) {
        app_fail(app, "cannot write %s: %s", path, SDL_GetError());
    }
}
