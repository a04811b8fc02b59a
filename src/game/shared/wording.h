/* How the game writes its numbers and names on screen. Use as phrase_for_score(4200).text. */
#ifndef GAME_SHARED_WORDING_H
#define GAME_SHARED_WORDING_H

#include "store/saved_game.h"
#include <meowstar/node.h>

typedef struct Phrase {
    char text[LABEL_CAPACITY];
} Phrase;

extern const char *const MODE_TITLES[MODE_COUNT];
extern const char *const DIFFICULTY_TITLES[DIFFICULTY_COUNT];

__attribute__((format(printf, 1, 2))) Phrase phrase(const char *format, ...);

Phrase phrase_for_score(int score);                   /* "20,800" */
Phrase phrase_for_time(int seconds);                  /* "2:07" or "1:02:07" */
Phrase phrase_for_saved_game(const SavedGame *saved); /* "Classic, 2:07 played" */

#endif
