/* The pictures of the set-up page and the joining dialog. */
#ifndef GAME_ADVENTURE_MENUS_SETUP_ART_H
#define GAME_ADVENTURE_MENUS_SETUP_ART_H

#include "save/formats/modes.h"
#include <meowstar/draw.h>

enum {
    SETUP_BUTTON,
    SETUP_BUTTON_PRESSED,
    SETUP_MAP,
    SETUP_DAILY,
    SETUP_LOCK,
    SETUP_FIRST_MASCOT, /* a dog for each difficulty */
    SETUP_FIRST_PORTRAIT = SETUP_FIRST_MASCOT + DIFFICULTY_COUNT,
    SETUP_PICTURE_COUNT = SETUP_FIRST_PORTRAIT + CAT_COUNT
};

/* Makes a shadow of a cat that is locked, or that nobody flies yet. */
#define COLOR_ABSENT ((Color){70, 60, 140, 255})

extern const Picture SETUP_ART[SETUP_PICTURE_COUNT];
extern const Sheet SETUP_SHEET;

/* Draws a picture so that it is `width` points across. */
void draw_at_width(DrawList *list, const Picture *picture, Vec2 centre, float width, Color color);

#endif
