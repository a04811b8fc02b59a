/* The pages that led to a game. Starting one clears the stack of scenes, so they are noted by name,
 * and opened again when the player leaves it. */
#ifndef GAME_CORE_TRAIL_H
#define GAME_CORE_TRAIL_H

#include <meowstar/scene.h>

enum { MAX_TRAIL = 6 };

typedef struct Trail {
    const char *pages[MAX_TRAIL]; /* above the main menu, the last opened first */
    int count;
    bool returning;
} Trail;

/* Notes the open scenes that are among `pages`, which ends with NULL. A game that is started from
 * another, with no page between, keeps that one's trail. */
void trail_note(Trail *trail, const SceneManager *scenes, const char *const *pages);

/* Asks for the main menu. trail_settle opens the pages over it, once that change is made. */
void trail_return(Trail *trail, SceneManager *scenes);
void trail_settle(Trail *trail, SceneManager *scenes);

#endif
