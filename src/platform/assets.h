/* Finding the game's own files from wherever it was started. */
#ifndef PLATFORM_ASSETS_H
#define PLATFORM_ASSETS_H

enum { PATH_SIZE = 4096 };

typedef struct Assets {
    char folder[PATH_SIZE];
    const char *skin_folder; /* or NULL */
} Assets;

/* Uses the folder "assets" beside the program if there is one, or else the installed folder. */
Assets assets_find(const char *skin_folder);

#endif
