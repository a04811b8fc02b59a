/* The nodes that paint the set pieces of a falling boss: see fall.h. */
#ifndef GAME_ADVENTURE_VIEW_SET_PIECES_H
#define GAME_ADVENTURE_VIEW_SET_PIECES_H

#include "game/adventure/view/figures.h"

void set_pieces_init(Node *root, Node *field, const Figures *figures);

#endif
