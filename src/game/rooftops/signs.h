/* What stands in the street to be read: the flag at the best distance, and the prompts that teach
 * the jump and then the glide where each is first needed. They draw in the course's space: the
 * flag behind the houses, the arrows before them, and the words last, in one draw call. */
#ifndef GAME_ROOFTOPS_SIGNS_H
#define GAME_ROOFTOPS_SIGNS_H

#include "game/rooftops/state.h"

void signs_draw_flag(const Rooftops *game, DrawList *list);
void signs_draw_arrows(const Rooftops *game, DrawList *list);
void signs_draw_words(const Rooftops *game, DrawList *list);

/* What clearing this crossing shows that the player has learned. */
Lesson signs_lesson_of(const Crossing *crossing);

#endif
