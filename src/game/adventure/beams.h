/* Beams and lightning. Every one shows a thin, harmless line before it burns, follows the enemy
 * that fires it, and goes out when that enemy does. */
#ifndef GAME_ADVENTURE_BEAMS_H
#define GAME_ADVENTURE_BEAMS_H

#include "game/adventure/basics.h"

enum { MAX_BEAMS = 16, BEAM_WARNING_TICKS = 54 };

typedef struct Beam {
    Vec2 muzzle; /* from its enemy's centre */
    float heading;
    float turn; /* degrees a second, once it burns */
    float width;
    float length;  /* 0 reaches across the screen */
    float seconds; /* of burning */
    bool lightning;

    /* Filled in by beams_fire. */
    const Enemy *source;
    int age;
} Beam;

typedef struct Beams {
    Beam all[MAX_BEAMS];
    int count;
} Beams;

void beams_init(Battle *battle);
void beams_tick(Battle *battle);

/* Sealed fire applies, and a full pool drops the newcomer: false if so. */
bool beams_fire(const Enemy *source, Beam beam);

void beams_stop(const Enemy *source);

Vec2 beam_origin(const Beam *beam);
Shape beam_shape(const Beam *beam);

static inline bool beam_burns(const Beam *beam) {
    return beam->age >= BEAM_WARNING_TICKS;
}

#endif
