/* The game's sounds, handed to an audio device that may come and go. */
#ifndef APP_SPEAKER_H
#define APP_SPEAKER_H

#include "game/core/cues.h"
#include "platform/audio.h"
#include "save/formats/settings.h"

/* All zeros is one that is due to be opened. */
typedef struct Speaker {
    Audio *audio;           /* NULL while it waits to be opened */
    double seconds_to_wait; /* before the next opening */
} Speaker;

/* Call every frame. One that was closed, as when its device was lost, opens again. */
void speaker_open_if_due(Speaker *speaker, const Assets *assets);
void speaker_close(Speaker *speaker);

/* A device has been plugged in. It is taken if there was none. */
void speaker_found(Speaker *speaker);

/* Call every frame, with the time since the last. Plays the cued sounds and clears them. Returns
 * a message that names a missing or broken file, or NULL. */
const char *speaker_play(Speaker *speaker, Cues *cues, const Settings *settings, double seconds);

#endif
