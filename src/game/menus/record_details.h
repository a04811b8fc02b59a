/* What the Records page says of the chosen game, beside its list in a wide window. */
#ifndef GAME_MENUS_RECORD_DETAILS_H
#define GAME_MENUS_RECORD_DETAILS_H

#include "save/formats/records.h"
#include <meowstar/draw.h>

/* `chosen` is one of the board's records, or NULL to show only `title` and `note` over the chart.
 */
typedef struct RecordDetails {
    const BoardKind *kind;
    const Board *board;
    const Record *chosen;
    const char *title, *note;
} RecordDetails;

void record_details_draw(const RecordDetails *details, Rect area, DrawList *list);

#endif
