/* The distance, the fish and the score along the top of the screen. */
#ifndef GAME_ROOFTOPS_HUD_H
#define GAME_ROOFTOPS_HUD_H

#include <meowstar/node.h>

/* The parent's owner must be the Rooftops. */
void roof_hud_add(Node *parent);

#endif
