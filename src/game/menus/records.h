/* What the Records page tells the dialog that it opens. */
#ifndef GAME_MENUS_RECORDS_H
#define GAME_MENUS_RECORDS_H

#include "save/formats/records.h"
#include <meowstar/scene.h>

typedef struct ReplayChoice {
    ReplayId replay;
    BoardId board;
    const Record *record; /* NULL for the mode's last game */
} ReplayChoice;

ReplayChoice records_chosen_replay(const Scene *records);

#endif
