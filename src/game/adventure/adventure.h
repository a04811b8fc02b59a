/* Adventure: five stages from the harbour to the moon. docs/adventure.md says how it plays, and
 * docs/extending-adventure.md how to add to it. */
#ifndef GAME_ADVENTURE_ADVENTURE_H
#define GAME_ADVENTURE_ADVENTURE_H

#include "game/core/run.h"
#include <meowstar/scene.h>

extern const Mode ADVENTURE_MODE;

/* "adventure-setup" chooses a difficulty, and "practice" a stage or boss already reached. */
extern const SceneType ADVENTURE_SETUP_SCENE, PRACTICE_SCENE;

#endif
