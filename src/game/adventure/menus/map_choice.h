/* What is chosen on the map, and which choices the player's progress has opened. What was reached
 * on one difficulty is open on all. */
#ifndef GAME_ADVENTURE_MENUS_MAP_CHOICE_H
#define GAME_ADVENTURE_MENUS_MAP_CHOICE_H

#include "game/adventure/rules/stage.h"
#include "save/formats/profile.h"

typedef struct MapChoice {
    int stage;      /* from 1 */
    int boss_phase; /* from 1, or 0 for the start of the stage */
    Weapon weapon;
} MapChoice;

const BossKind *map_boss(int stage);

int map_stages_open(const Records *records);

/* How many phases of that stage's boss a game may start at. */
int map_phases_open(const Records *records, int stage);

#endif
