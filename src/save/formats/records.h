/* The ten best scores on each board, each day's best, and the player's progress. records_text.c
 * reads and writes them as records.txt, which docs/saved-data.md describes. */
#ifndef SAVE_FORMATS_RECORDS_H
#define SAVE_FORMATS_RECORDS_H

#include "save/formats/fields.h"
#include "save/formats/progress.h"

enum { BOARD_SIZE = 10, MAX_DAILY_BESTS = 3660 };

/* To add a board, name it here and give it a row in BOARDS. */
typedef enum BoardId {
    BOARD_CLASSIC,
    BOARD_ADVENTURE_EASY,
    BOARD_ADVENTURE_NORMAL,
    BOARD_ADVENTURE_HARD,
    BOARD_PAIR_EASY,
    BOARD_PAIR_NORMAL,
    BOARD_PAIR_HARD,
    BOARD_ROOFTOPS,
    BOARD_ROOFTOPS_DAILY,
    BOARD_OLD_STREET,
    BOARD_COUNT
} BoardId;

/* What a board keeps of how far each game went. */
typedef enum Measure { MEASURE_TIME, MEASURE_STAGE, MEASURE_DISTANCE } Measure;

typedef enum BoardUse {
    BOARD_OPEN,
    BOARD_DAILY,  /* it holds one day's games on that day's seed */
    BOARD_RETIRED /* its scores were made under earlier rules, and no game is added */
} BoardUse;

typedef struct BoardKind {
    const char *word, *title;
    Measure measure;
    ModeId mode;
    Difficulty difficulty; /* DIFFICULTY_COUNT for any */
    BoardUse use;
    bool for_two;
} BoardKind;

extern const BoardKind BOARDS[BOARD_COUNT];

typedef struct Record {
    uint32_t id; /* tells one game from another, and names its replay; never 0 */
    int score;
    char initials[INITIALS_LENGTH + 1];
    Day day;                      /* 0 if it is not known */
    int speed;                    /* the slowest that the game was played at */
    int seconds, stage, distance; /* only the board's measure is stored */
    bool cleared;
    bool auto_bomb;  /* a player had that assist */
    bool has_replay; /* not stored: the replays folder tells */
} Record;

/* Records are sorted best first. Of two equal scores, the earlier comes first. */
typedef struct Board {
    Record records[BOARD_SIZE];
    int count;
} Board;

/* The best Daily Flight of each date, in order of date. Its legs count as stages. */
typedef struct DailyBests {
    Record all[MAX_DAILY_BESTS];
    int count;
} DailyBests;

typedef struct Records {
    Board boards[BOARD_COUNT];
    DailyBests daily;
    Progress progress;
} Records;

/* Returns the record's place from 0, or -1 if it is not among the best. One that is there already,
 * with the same id and score, is replaced. */
int board_add(Board *board, const Record *record);

/* The same, but a record from a later day first empties a daily board, and one from an earlier day
 * is refused. */
int records_add(Records *records, BoardId id, const Record *record);

/* NULL if the board does not have it. */
const Record *board_find(const Board *board, uint32_t id);

/* Counts through the records of every board, and then of every day. NULL after the last. */
Record *records_at(Records *records, int index);

/* True if the record is on any board, or is its day's best. */
bool records_have(const Records *records, const Record *record);

/* NULL if that day has none. */
const Record *daily_bests_find(const DailyBests *bests, Day day);

/* False if the day has a score as good, or if the list is full of later days. */
bool daily_bests_would_take(const DailyBests *bests, Day day, int score);

/* Adds it if it would be taken. A full list drops its oldest day. */
void daily_bests_add(DailyBests *bests, const Record *best);

/* Adds to `records` all that `after` holds. Where both have a record, the one in `after` wins only
 * if it has changed since `before`: another copy of the game may have given it its initials. */
void records_merge(Records *records, const Records *before, const Records *after);

/* Fills `records` with what the good lines say, in whatever order they come. */
Report records_read(const char *text, size_t length, Records *records);
void records_write(const Records *records, TextBuffer *out);

#endif
