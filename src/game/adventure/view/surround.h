/* What a wide window shows beside each stage, behind the HUD's panels. */
#ifndef GAME_ADVENTURE_VIEW_SURROUND_H
#define GAME_ADVENTURE_VIEW_SURROUND_H

#include <meowstar/draw.h>

/* `stage` counts from 1. */
const Sheet *surround_sheet(int stage);
void surround_draw(DrawList *list, int stage);

#endif
