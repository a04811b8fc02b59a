#include "app/speaker.h"

#include <stddef.h>

/* A device may fail as soon as it is opened, and opening one on every frame would stall play. */
#define RETRY_SECONDS 2.0

_Static_assert((int)SOUND_COUNT <= AUDIO_MAX_EFFECTS, "the audio needs room for more effects");
_Static_assert((int)MUSIC_COUNT <= AUDIO_MAX_TRACKS, "the audio needs room for more music");

void speaker_open_if_due(Speaker *speaker, const Assets *assets) {
    if (speaker->audio || speaker->seconds_to_wait > 0) {
        return;
    }
    AudioLibrary library = {.effect_count = SOUND_COUNT, .track_count = MUSIC_COUNT};
    for (int i = 0; i < SOUND_COUNT; i++) {
        const SoundFile *file = &SOUND_FILES[i];
        library.effects[i] = (AudioEffect){file->name, file->takes, file->is_jingle};
    }
    for (int i = 0; i < MUSIC_COUNT; i++) {
        library.tracks[i] = MUSIC_FILES[i];
    }
    speaker->audio = audio_open(assets, &library);
    speaker->seconds_to_wait = RETRY_SECONDS;
}

void speaker_close(Speaker *speaker) {
    if (speaker->audio) {
        audio_close(speaker->audio);
        speaker->audio = NULL;
    }
}

void speaker_found(Speaker *speaker) {
    if (speaker->audio && audio_found_no_device(speaker->audio)) {
        speaker_close(speaker);
    }
}

const char *speaker_play(Speaker *speaker, Cues *cues, const Settings *settings, double seconds) {
    Audio *audio = speaker->audio;
    uint64_t sounds = cues->sounds;
    cues->sounds = 0;
    speaker->seconds_to_wait -= seconds;
    if (!audio) {
        return NULL;
    }
    audio_update(audio, seconds, (int)cues->music, settings->sound ? settings->music_volume : 0,
                 settings->sound ? settings->effects_volume : 0);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        if (sounds >> sound & 1) {
            audio_play(audio, sound);
        }
    }
    return audio_error(audio);
}
