/* The modes and difficulties, and the words for them in files and on the command line. */
#ifndef SAVE_FORMATS_MODES_H
#define SAVE_FORMATS_MODES_H

typedef enum ModeId { MODE_CLASSIC, MODE_ADVENTURE, MODE_ROOFTOPS, MODE_COUNT } ModeId;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

enum { ADVENTURE_STAGES = 5 };

/* Game speed, in percent. */
enum { SLOWEST_SPEED = 50, FULL_SPEED = 100 };

extern const char *const MODE_WORDS[MODE_COUNT];
extern const char *const DIFFICULTY_WORDS[DIFFICULTY_COUNT];

#endif
