/* The order of an Adventure: the opening, each stage and its tally, and the ending. This is the
 * part that keeps the run's status, and that changes stage, always behind a fade. */
#ifndef GAME_ADVENTURE_JOURNEY_H
#define GAME_ADVENTURE_JOURNEY_H

#include "game/adventure/basics.h"

typedef enum Chapter {
    CHAPTER_OPENING,
    CHAPTER_STAGE,
    CHAPTER_TALLY,
    CHAPTER_DEPARTURE, /* the fade after a tally */
    CHAPTER_ENDING,
    CHAPTER_LOST
} Chapter;

enum {
    FADE_TICKS = 24,
    TITLE_TICKS = 150,
    TALLY_LINE_TICKS = 22,
    TALLY_TICKS = 330,
    PAGE_TICKS = 270
};

typedef struct Journey {
    Chapter chapter;
    int clock;       /* ticks in this chapter, or on this page of it */
    int stage_ticks; /* since the stage began */
    int page;
    int title_ticks; /* left for the stage's name to be shown */
} Journey;

void journey_start(Battle *battle);

/* One tick of the story, or of the battle and what follows from it. */
void journey_tick(Battle *battle);

/* Skips whatever text is up. False if there was none to skip. */
bool journey_skip(Battle *battle);

/* True while the cat has something to fire at. */
bool journey_is_fighting(const Battle *battle);

static inline bool journey_tells_story(const Journey *journey) {
    return journey->chapter == CHAPTER_OPENING || journey->chapter == CHAPTER_ENDING;
}

/* How black the screen is, from 0 to 1. */
float journey_darkness(const Battle *battle);

#endif
