/* Turns live input into commands for the cat. */
#ifndef GAME_CLASSIC_COMMANDS_H
#define GAME_CLASSIC_COMMANDS_H

#include "game/classic/hero.h"
#include "game/core/run.h"

void commands_from_input(Run *run, const Hero *hero, const InputEvent *event);

#endif
