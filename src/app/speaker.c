#include "app/sound_cues.h"

_Static_assert((int)SOUND_TOTAL <= AUDIO_MOST_EFFECTS, "the audio needs room for more effects");
_Static_assert((int)MUSIC_TOTAL <= AUDIO_MOST_TRACKS, "the audio needs room for more music");

Audio *sound_cues_open(const Assets *assets) {
    AudioLibrary library = {.effect_count = SOUND_TOTAL, .track_count = MUSIC_TOTAL};
    for (int i = 0; i < SOUND_TOTAL; i++) {
        const SoundFile *file = &SOUND_FILES[i];
        library.effects[i] = (AudioEffect){file->name, file->takes, file->is_jingle};
    }
    for (int i = 0; i < MUSIC_TOTAL; i++) {
        library.tracks[i] = MUSIC_FILES[i];
    }
    return audio_open(assets, &library);
}

void sound_cues_play(Audio *audio, Cues *cues, const Settings *settings) {
    audio_update(audio, (int)cues->music, settings->sound ? settings->music_volume : 0,
                 settings->sound ? settings->effects_volume : 0);
    for (int sound = 0; sound < SOUND_TOTAL; sound++) {
        if (cues->sounds >> sound & 1) {
            audio_play(audio, sound);
        }
    }
    cues->sounds = 0;
}
