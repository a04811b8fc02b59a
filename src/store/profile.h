/* All that the game knows of its player, as plain data. Scenes read and change it; the app loads
 * and saves it. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "store/records.h"
#include "store/saved_game.h"

typedef struct Profile {
    Settings settings;
    Records records;
    SavedGame saved;
    bool has_last_replay;
    char key_labels[KEY_COUNT][2]; /* the character on each key of this keyboard, or "" */
} Profile;

#endif
