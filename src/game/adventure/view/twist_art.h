/* The badges of the Daily Flight's twists, and what the twists add to the field. */
#ifndef GAME_ADVENTURE_VIEW_TWIST_ART_H
#define GAME_ADVENTURE_VIEW_TWIST_ART_H

#include "game/adventure/twists/twists.h"
#include <meowstar/picture.h>

enum {
    TWIST_ART_BADGES = 0, /* in the order of TwistId */
    TWIST_ART_ARROW = TWIST_COUNT,
    TWIST_ART_STREAK,
    TWIST_ART_WELL,
    TWIST_ART_BUMPER,
    TWIST_ART_RIPPLE,
    TWIST_ART_COUNT
};

extern const Picture TWIST_ART[TWIST_ART_COUNT];
extern const Sheet TWIST_SHEET;

static inline const Picture *twist_badge(const Twist *twist) {
    return &TWIST_ART[TWIST_ART_BADGES + (twist - TWISTS)];
}

#endif
