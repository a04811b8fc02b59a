/* All that the game knows of its player, as plain data. Scenes read and change it; the app loads
 * and saves it. */
#ifndef SAVE_FORMATS_PROFILE_H
#define SAVE_FORMATS_PROFILE_H

#include "save/formats/records.h"
#include "save/formats/saved_game.h"
#include "save/formats/settings.h"

typedef enum PadFamily {
    PAD_FAMILY_XBOX,
    PAD_FAMILY_PLAYSTATION,
    PAD_FAMILY_NINTENDO,
    PAD_FAMILY_UNKNOWN,
    PAD_FAMILY_COUNT
} PadFamily;

typedef struct Profile {
    Settings settings;
    Records records;
    SavedGame saved[SLOT_COUNT];
    bool has_last_replay[MODE_COUNT];
    char key_labels[KEY_COUNT][2]; /* the character on each key of this keyboard, or "" */
    PadFamily pad_family;          /* of the pad last used */
    bool touch;                    /* the pointer was last a finger */
} Profile;

#endif
