/* The modes, difficulties, weapons and cats, and their words in files and on the command line. */
#ifndef SAVE_FORMATS_MODES_H
#define SAVE_FORMATS_MODES_H

#include <stdint.h>

typedef enum ModeId { MODE_CLASSIC, MODE_ADVENTURE, MODE_ROOFTOPS, MODE_DAILY, MODE_COUNT } ModeId;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

typedef enum Weapon { WEAPON_BONES, WEAPON_LASER, WEAPON_YARN, WEAPON_COUNT } Weapon;

typedef enum CatId { CAT_TABBY, CAT_PEPPER, CAT_BISCUIT, CAT_COUNT } CatId;

/* Names a kept replay: that of the record `id`, or for 0 the mode's last game. */
typedef struct ReplayId {
    ModeId mode;
    uint32_t id;
} ReplayId;

enum { ADVENTURE_STAGES = 5 };

/* Game speed, in percent. */
enum { SLOWEST_SPEED = 50, FULL_SPEED = 100 };

extern const char *const MODE_WORDS[MODE_COUNT];
extern const char *const DIFFICULTY_WORDS[DIFFICULTY_COUNT];
extern const char *const WEAPON_WORDS[WEAPON_COUNT];
extern const char *const CAT_WORDS[CAT_COUNT];

/* Raise a mode's number for any change to its rules, and keep the old behaviour for a Start that
 * names the old one. */
extern const int NEWEST_RULES[MODE_COUNT];

#endif
