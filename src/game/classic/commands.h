/* Turns live input or a replay into commands for the cat, and records them. Live input is rounded
 * to a replay's events before the cat sees it, so a game and its recording cannot differ. */
#ifndef GAME_CLASSIC_COMMANDS_H
#define GAME_CLASSIC_COMMANDS_H

#include "game/classic/hero.h"
#include "game/core/run.h"

enum { MAX_PENDING_COMMANDS = 32 };

typedef struct Commands {
    Run *run;
    Hero *hero;

    /* Playback of a replay or of the saved game. */
    TextReader playback;
    ReplayEvent next;
    bool has_next;
    int resume_tick;

    /* A command is applied at once but recorded when its tick is played, so that a saved game
     * always ends on a whole tick. */
    Recording *recording;
    ReplayEvent pending[MAX_PENDING_COMMANDS];
    int pending_count;
    int recorded_speed;
} Commands;

/* Starts the playback and the recording that the run's launch asks for. Returns the game's seed. */
uint32_t commands_open(Commands *commands, Run *run, Hero *hero);

/* Applies the commands of tick 0, and plays a resumed game forward to where it was left. */
void commands_catch_up(Commands *commands);

void commands_take_input(Commands *commands, const InputEvent *event);
void commands_begin_tick(Commands *commands);
void commands_end_tick(Commands *commands);

#endif
