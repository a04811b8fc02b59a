/* A runner and a street on the board: the cat before its check, and its box after it. */
#ifndef VIEW_ROOFS_H
#define VIEW_ROOFS_H

#include "bench/drop.h"
#include "camera.h"
#include <meowstar/draw.h>

void roofs_draw(DrawList *list, const Camera *camera, const Case *pair, const Drop *drop);

#endif
