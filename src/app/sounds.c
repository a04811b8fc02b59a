#include "app/sounds.h"

_Static_assert((int)SOUND_COUNT <= AUDIO_MAX_EFFECTS, "the audio needs room for more effects");
_Static_assert((int)MUSIC_COUNT <= AUDIO_MAX_TRACKS, "the audio needs room for more music");

AudioLibrary sounds_library(void) {
    AudioLibrary library = {.effect_count = SOUND_COUNT,
                            .track_count = MUSIC_COUNT,
                            .effects_folder = "audio/effects/",
                            .music_folder = "audio/music/",
                            .extension = ".ogg"};
    for (int i = 0; i < SOUND_COUNT; i++) {
        const SoundFile *file = &SOUND_FILES[i];
        library.effects[i] =
            (AudioEffect){.name = file->name, .takes = file->takes, .is_jingle = file->is_jingle};
    }
    for (int i = 0; i < MUSIC_COUNT; i++) {
        library.tracks[i] = MUSIC_FILES[i];
    }
    return library;
}

void sounds_pass_on(SoundPlayer *player, Cues *cues, const Settings *settings) {
    player->track = (int)cues->music;
    player->music_volume = settings->sound ? settings->music_volume : 0;
    player->effects_volume = settings->sound ? settings->effects_volume : 0;
    player->stops_effects = cues->stops_sounds;
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        player->due[sound] = cues_have_sound(cues, (Sound)sound);
    }
    cues->sounds = (SoundSet){0};
    cues->stops_sounds = false;
}
