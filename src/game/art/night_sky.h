/* The night sky behind Classic and the menus. */
#ifndef GAME_ART_NIGHT_SKY_H
#define GAME_ART_NIGHT_SKY_H

#include <meowstar/node.h>

extern const Sheet NIGHT_SKY_SHEET;

/* Adds one screen of sky, with its bottom edge at `bottom`. */
Node *night_sky_add(Node *parent, int z, float bottom);

#endif
