/* The game's sounds, handed to the platform's audio. */
#ifndef APP_SOUND_CUES_H
#define APP_SOUND_CUES_H

#include "game/shared/cues.h"
#include "platform/audio.h"
#include "store/settings.h"

Audio *sound_cues_open(const Assets *assets);

/* Plays the cued sounds and clears them. */
void sound_cues_play(Audio *audio, Cues *cues, const Settings *settings);

#endif
