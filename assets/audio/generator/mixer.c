#include "mixer.h"

#include "level.h"
#include "perform.h"
#include "space.h"
#include "voice.h"

#include <math.h>

static const double TAKE_SEMITONES[MAX_TAKES] = {0, 0.8, -0.7};
/* Room for an effect's own layers and its tail, and how that tail is cut. */
static const double EFFECT_ROOM_SECONDS = 8, TAIL_FLOOR_DB = -46, TAIL_FADE_SECONDS = 0.02;
/* What a track at level 0 is brought to: about as loud as a layer at level 1. */
static const double TRACK_LUFS = -10;

typedef struct {
    Sound stem, to_echo, to_hall;
} Buses;

static bool play_tracks(Sound *mix, Buses *buses, const Piece *piece, size_t take) {
    uint32_t random = (uint32_t)take;
    Note once = {.length = 0.1, .pitch = MIDDLE_C, .velocity = 1, .shift = TAKE_SEMITONES[take]};
    if (!voice_play(mix, &piece->own, &once, &random)) {
        return false;
    }
    sound_add(&buses->to_hall, mix, piece->own_reverb);
    for (size_t i = 0; i < piece->track_count; i++) {
        const Track *track = &piece->tracks[i];
        sound_scale(&buses->stem, 0);
        if (!perform_track(&buses->stem, piece, i, once.shift)) {
            return false;
        }
        level_set_loudness(&buses->stem, TRACK_LUFS + track->level);
        sound_add(mix, &buses->stem, 1);
        sound_add(&buses->to_echo, &buses->stem, track->echo);
        sound_add(&buses->to_hall, &buses->stem, track->reverb);
    }
    space_echo(mix, &buses->to_echo, piece->echo_beats * 60 / piece->tempo);
    space_reverb(mix, &buses->to_hall, piece->hall_seconds);
    return true;
}

static void finish_effect(Sound *mix) {
    double inaudible = sound_peak(mix) * level_gain(TAIL_FLOOR_DB);
    size_t fade = frames_in(TAIL_FADE_SECONDS);
    while (mix->count > fade && frame_peak(mix->frames[mix->count - fade]) < inaudible) {
        mix->count--;
    }
    for (size_t i = 0; i < mix->count; i++) {
        double gain = fmin((double)(mix->count - 1 - i) / (double)fade, 1);
        double mono = (mix->frames[i].left + mix->frames[i].right) * gain;
        mix->frames[i] = (Frame){mono, mono};
    }
}

bool mixer_render(Sound *mix, const Piece *piece, size_t take) {
    size_t count = frames_in(perform_seconds(piece) + (piece->loops ? 0 : EFFECT_ROOM_SECONDS));
    Buses buses = {0};
    bool ok =
        sound_create(mix, count, piece->loops) && sound_create(&buses.stem, count, piece->loops) &&
        sound_create(&buses.to_echo, count, piece->loops) &&
        sound_create(&buses.to_hall, count, piece->loops) && play_tracks(mix, &buses, piece, take);
    sound_destroy(&buses.stem);
    sound_destroy(&buses.to_echo);
    sound_destroy(&buses.to_hall);
    if (ok && !piece->loops) {
        finish_effect(mix);
    }
    /* The second round wins back the loudness that the limiter took in the first. */
    for (int pass = 0; ok && pass < 2; pass++) {
        level_set_loudness(mix, piece->loudness);
        ok = level_limit(mix, level_gain(piece->ceiling));
    }
    return ok;
}
