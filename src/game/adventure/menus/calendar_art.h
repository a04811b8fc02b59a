/* The calendar's pictures: small views of the stages, their bosses, and small badges. */
#ifndef GAME_ADVENTURE_MENUS_CALENDAR_ART_H
#define GAME_ADVENTURE_MENUS_CALENDAR_ART_H

#include "game/adventure/twists/twists.h"
#include <meowstar/picture.h>

/* Each but the last begins a run of pictures, in the order of the stages or of the twists. */
enum {
    CALENDAR_VIEWS = 0,
    CALENDAR_BOSSES = CALENDAR_VIEWS + ADVENTURE_STAGES,
    CALENDAR_BADGES = CALENDAR_BOSSES + ADVENTURE_STAGES,
    CALENDAR_TILE = CALENDAR_BADGES + TWIST_COUNT,
    CALENDAR_ART_COUNT
};

extern const Picture CALENDAR_ART[CALENDAR_ART_COUNT];
extern const Sheet CALENDAR_SHEET;

#endif
