/* The paint functions for the battle's arrays, each in a file of its own. The node's owner is the
 * Battle. */
#ifndef GAME_ADVENTURE_VIEW_PAINTERS_H
#define GAME_ADVENTURE_VIEW_PAINTERS_H

#include "game/adventure/view/paint.h"

void paint_shots(const Node *node, DrawList *list);
void paint_pickups(const Node *node, DrawList *list);
void paint_beams(const Node *node, DrawList *list);
void paint_bullets(const Node *node, DrawList *list);

/* A warning is an amber stripe over the place, and a marker. They are on different sheets. */
void paint_warning_stripes(const Node *node, DrawList *list);
void paint_warning_markers(const Node *node, DrawList *list);

/* The tile that gives that weapon. */
const Picture *weapon_picture(Weapon weapon);

#endif
