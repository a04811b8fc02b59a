/* Input events as a replay's commands, and back. A command keeps only what rules may depend on, so
 * a new member of InputEvent reaches the rules only if it is carried both ways here. */
#ifndef GAME_CORE_COMMAND_H
#define GAME_CORE_COMMAND_H

#include "save/formats/replay.h"
#include <meowstar/input.h>

/* False if the event means nothing to any rules. */
bool command_from_input(const InputEvent *event, ReplayEvent *command);

InputEvent command_as_input(const ReplayEvent *command);

#endif
