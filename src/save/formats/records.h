/* The ten best scores on each board, each day's best, and the player's progress. */
#ifndef SAVE_FORMATS_RECORDS_H
#define SAVE_FORMATS_RECORDS_H

#include "save/formats/daily_bests.h"
#include "save/formats/progress.h"
#include "save/formats/settings.h"
#include "save/formats/start.h"

enum { BOARD_SIZE = 10 };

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
    char date[DATE_SIZE];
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

typedef struct Records {
    Board boards[BOARD_COUNT];
    DailyBests daily;
    Progress progress;
} Records;

/* The board that a game with this start competes on, unless it is a Daily Flight. */
BoardId board_for(const Start *start);

/* The score that a game with this start has to beat, or 0. */
int records_best_for(const Records *records, const Start *start);

/* The best score on any of the mode's open boards, or 0. */
int records_best(const Records *records, ModeId mode);

/* Returns the record's place from 0, or -1 if it is not among the best. One that is there already,
 * with the same id and score, is replaced. */
int board_add(Board *board, const Record *record);

/* The same, but a record from a later day first empties a daily board, and one from an earlier day
 * is refused. */
int records_add(Records *records, BoardId id, const Record *record);

bool board_has(const Board *board, uint32_t id);

/* Adds to `records` all that `after` holds. Where both have a record, the one in `after` wins only
 * if it has changed since `before`: another copy of the game may have given it its initials. */
void records_merge(Records *records, const Records *before, const Records *after);

#endif
