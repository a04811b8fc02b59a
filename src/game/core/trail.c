#include "game/core/trail.h"

#include "save/formats/modes.h"
#include <string.h>

/* A scene that is named for a mode is no page: it only starts that mode. */
static bool is_page(const char *name, const char *const *pages) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (strcmp(name, MODE_WORDS[mode]) == 0) {
            return false;
        }
    }
    while (*pages && strcmp(*pages, name) != 0) {
        pages++;
    }
    return *pages && strcmp(name, "menu") != 0;
}

void trail_note(Trail *trail, const SceneManager *scenes, const char *const *pages) {
    Trail noted = {0};
    bool from_a_game = false;
    for (const Scene *scene = scene_manager_top(scenes); scene; scene = scene->beneath) {
        const char *name = scene->type->name;
        from_a_game = from_a_game || strcmp(name, "play") == 0;
        if (is_page(name, pages) && noted.count < MAX_TRAIL) {
            noted.pages[noted.count++] = name;
        }
    }
    if (noted.count > 0 || !from_a_game) {
        *trail = noted;
    }
}

void trail_return(Trail *trail, SceneManager *scenes) {
    trail->returning = true;
    scene_replace_all(scenes, "menu");
}

void trail_settle(Trail *trail, SceneManager *scenes) {
    while (trail->returning && trail->count > 0) {
        scene_push(scenes, trail->pages[--trail->count]);
        scene_manager_settle(scenes);
    }
    trail->returning = false;
}
