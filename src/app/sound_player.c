#include "app/sound_player.h"

#include <stddef.h>

/* A device may fail as soon as it is opened, and opening one on every frame would stall play. */
#define RETRY_SECONDS 2.0

_Static_assert((int)SOUND_COUNT <= AUDIO_MAX_EFFECTS, "the audio needs room for more effects");
_Static_assert((int)MUSIC_COUNT <= AUDIO_MAX_TRACKS, "the audio needs room for more music");

void sound_player_open_if_due(SoundPlayer *player, const Assets *assets) {
    if (player->audio || player->seconds_to_wait > 0) {
        return;
    }
    AudioLibrary library = {.effect_count = SOUND_COUNT, .track_count = MUSIC_COUNT};
    for (int i = 0; i < SOUND_COUNT; i++) {
        const SoundFile *file = &SOUND_FILES[i];
        library.effects[i] =
            (AudioEffect){.name = file->name, .takes = file->takes, .is_jingle = file->is_jingle};
    }
    for (int i = 0; i < MUSIC_COUNT; i++) {
        library.tracks[i] = MUSIC_FILES[i];
    }
    player->audio = audio_open(assets, &library, player->place);
    player->seconds_to_wait = RETRY_SECONDS;
}

void sound_player_close(SoundPlayer *player) {
    if (player->audio) {
        player->place = audio_close(player->audio);
        player->audio = NULL;
    }
}

void sound_player_device_added(SoundPlayer *player) {
    if (player->audio && audio_found_no_device(player->audio)) {
        sound_player_close(player);
    }
}

const char *sound_player_play(SoundPlayer *player, Cues *cues, const Settings *settings,
                              double seconds) {
    Audio *audio = player->audio;
    Cues due = *cues;
    cues->sounds = 0;
    cues->stops_sounds = false;
    player->seconds_to_wait -= seconds;
    if (!audio) {
        return NULL;
    }
    if (due.stops_sounds) {
        audio_stop_effects(audio);
    }
    bool audible = settings->sound && !player->hushed;
    audio_update(audio, seconds, (int)cues->music, audible ? settings->music_volume : 0,
                 audible ? settings->effects_volume : 0);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        if (cues_have_sound(&due, (Sound)sound)) {
            audio_play(audio, sound);
        }
    }
    return audio_error(audio);
}
