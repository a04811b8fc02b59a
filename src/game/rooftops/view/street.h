/* Draws the street from the rules' state alone: its buildings, girders, ground, marks and fish. */
#ifndef GAME_ROOFTOPS_VIEW_STREET_H
#define GAME_ROOFTOPS_VIEW_STREET_H

#include "game/rooftops/view/frame.h"
#include <meowstar/draw.h>

void roof_street_draw(const Frame *frame, DrawList *list);

#endif
