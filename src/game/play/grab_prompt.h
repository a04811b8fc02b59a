/* Shows a new player where to take hold of the cat, while their first game waits. */
#ifndef GAME_PLAY_GRAB_PROMPT_H
#define GAME_PLAY_GRAB_PROMPT_H

#include "game/core/run.h"

/* `seconds` is how long the game has waited. */
void grab_prompt_draw(const Run *run, float seconds, DrawList *list);

#endif
