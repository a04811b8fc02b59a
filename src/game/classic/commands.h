/* Where the cat's commands come from and where they are written down. Live input is rounded to a
 * replay's events before the cat sees it, so a game and its recording cannot differ. */
#ifndef GAME_CLASSIC_COMMANDS_H
#define GAME_CLASSIC_COMMANDS_H

#include "game/core/run.h"

struct Classic;

enum { MAX_UNWRITTEN = 32 };

typedef struct Commands {
    /* From a replay, or the saved game. */
    TextReader script;
    ReplayEvent next;
    bool has_next;
    int resume_tick;

    /* Obeyed, and written once their tick is played: a saved game ends on a whole tick. */
    Recording *recording;
    ReplayEvent unwritten[MAX_UNWRITTEN];
    int unwritten_count;
    int written_speed;
} Commands;

/* Returns the game's seed. */
uint32_t commands_open(struct Classic *game);

/* Obeys those of tick 0, and plays a resumed game forward to where it was left. */
void commands_catch_up(struct Classic *game);

void commands_take_input(Run *run, const InputEvent *event);
void commands_begin_tick(struct Classic *game);
void commands_end_tick(struct Classic *game);

#endif
