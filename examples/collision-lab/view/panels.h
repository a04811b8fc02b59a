/* All that the lab says in words: the title, the hints, the three cards and the case's line. */
#ifndef VIEW_PANELS_H
#define VIEW_PANELS_H

#include "bench/bench.h"
#include "layout.h"
#include <meowstar/draw.h>

/* How far a card's title is below its top. */
#define CARD_TITLE_DROP 21.0f

/* `handle` is the one under the pointer or in hand, or NULL. */
void panels_draw(DrawList *list, const Layout *layout, const Bench *bench, const Handle *handle);

#endif
