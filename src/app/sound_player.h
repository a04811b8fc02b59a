/* Plays the game's cued sounds and music, and reopens the audio device if it is lost. */
#ifndef APP_SOUND_PLAYER_H
#define APP_SOUND_PLAYER_H

#include "game/core/cues.h"
#include "platform/audio.h"
#include "save/formats/settings.h"

/* Start with all zeros, and the device is opened on the first frame. */
typedef struct SoundPlayer {
    Audio *audio;           /* NULL while it waits to be opened */
    double seconds_to_wait; /* before the next attempt to open it */
    MusicPlace place;       /* where the music was when the device was lost */
    double seconds_unheard; /* for which it has been both silent and idle */
    bool released;          /* closed until there is something to hear */

    /* Set by the app. */
    bool hushed; /* silent, with the music held where it is */
    bool idle;   /* nothing is moving, so closing the device would stall nothing */
} SoundPlayer;

/* Call every frame. It opens the device if that is closed, as it is after being lost. */
void sound_player_open_if_due(SoundPlayer *player, const Assets *assets);
void sound_player_close(SoundPlayer *player);

/* Call when a device is plugged in. It is used only if there was none before. */
void sound_player_device_added(SoundPlayer *player);

/* Call every frame, with the time since the last. Plays the cued sounds and clears them. Returns
 * a message that names a missing or broken file, or NULL. */
const char *sound_player_play(SoundPlayer *player, Cues *cues, const Settings *settings,
                              double seconds);

#endif
