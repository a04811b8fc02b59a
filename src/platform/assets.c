#include "platform/assets.h"

#include "platform/files.h"
#include <SDL.h>

Assets assets_find(const char *skin_folder) {
    Assets assets = {.skin_folder = skin_folder};
    char *base = SDL_GetBasePath();
    SDL_snprintf(assets.folder, PATH_SIZE, "%s%s", base ? base : "", INSTALLED_ASSETS);

    char beside[PATH_SIZE];
    SDL_snprintf(beside, PATH_SIZE, "%sassets", base ? base : "");
    if (folder_exists(beside) || !folder_exists(assets.folder)) {
        SDL_strlcpy(assets.folder, beside, PATH_SIZE);
    }
    SDL_free(base);
    return assets;
}
