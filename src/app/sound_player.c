#include "app/sound_player.h"

#include <stddef.h>

/* A device may fail as soon as it is opened, and opening one on every frame would stall play. */
#define RETRY_SECONDS 2.0
#define RELEASE_AFTER_SECONDS 0.5

_Static_assert((int)SOUND_COUNT <= AUDIO_MAX_EFFECTS, "the audio needs room for more effects");
_Static_assert((int)MUSIC_COUNT <= AUDIO_MAX_TRACKS, "the audio needs room for more music");

void sound_player_open_if_due(SoundPlayer *player, const Assets *assets) {
    if (player->audio || player->released || player->seconds_to_wait > 0) {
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

/* An open device costs CPU time even when it plays silence. */
static void release_if_unheard(SoundPlayer *player, bool audible, double seconds) {
    bool unheard = !audible && player->idle && player->audio && audio_is_ready(player->audio);
    player->seconds_unheard = unheard ? player->seconds_unheard + seconds : 0;
    if (player->seconds_unheard >= RELEASE_AFTER_SECONDS) {
        sound_player_close(player);
        player->seconds_to_wait = 0;
        player->released = true;
    } else if (audible) {
        player->released = false;
    }
}

const char *sound_player_play(SoundPlayer *player, Cues *cues, const Settings *settings,
                              double seconds) {
    bool audible = settings->sound && !player->hushed;
    release_if_unheard(player, audible, seconds);
    Audio *audio = player->audio;
    Cues due = *cues;
    cues->sounds = (SoundSet){0};
    cues->stops_sounds = false;
    player->seconds_to_wait -= seconds;
    if (!audio) {
        return NULL;
    }
    if (due.stops_sounds) {
        audio_stop_effects(audio);
    }
    audio_update(audio, seconds, (int)cues->music, audible ? settings->music_volume : 0,
                 audible ? settings->effects_volume : 0);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        if (cues_have_sound(&due, (Sound)sound)) {
            audio_play(audio, sound);
        }
    }
    return audio_error(audio);
}
