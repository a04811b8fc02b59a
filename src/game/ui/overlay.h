/* What is drawn on top of every scene. */
#ifndef GAME_UI_OVERLAY_H
#define GAME_UI_OVERLAY_H

#include "game/core/notices.h"
#include <meowstar/draw.h>

/* Draws the oldest notice, if there is one. */
void overlay_draw_notice(const Notices *notices, DrawList *list);

void overlay_draw_frame_time(float milliseconds, DrawList *list);

#endif
