#include "save/formats/records.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
const BoardKind BOARDS[BOARD_COUNT] = {
    /* word, title, measure, mode, difficulty, use, for two */
    [BOARD_CLASSIC] = {"classic", "Classic", MEASURE_TIME, MODE_CLASSIC, DIFFICULTY_COUNT},
    [BOARD_ADVENTURE_EASY] = {"adventure-easy", "Adventure: Easy", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_EASY},
    [BOARD_ADVENTURE_NORMAL] = {"adventure-normal", "Adventure: Normal", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_NORMAL},
    [BOARD_ADVENTURE_HARD] = {"adventure-hard", "Adventure: Hard", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_HARD},
    [BOARD_PAIR_EASY] = {"pair-easy", "Two cats: Easy", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_EASY, BOARD_OPEN, true},
    [BOARD_PAIR_NORMAL] = {"pair-normal", "Two cats: Normal", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_NORMAL, BOARD_OPEN, true},
    [BOARD_PAIR_HARD] = {"pair-hard", "Two cats: Hard", MEASURE_STAGE, MODE_ADVENTURE, DIFFICULTY_HARD, BOARD_OPEN, true},
    [BOARD_ROOFTOPS] = {"rooftop-run", "Rooftop Run", MEASURE_DISTANCE, MODE_ROOFTOPS, DIFFICULTY_COUNT},
    [BOARD_ROOFTOPS_DAILY] = {"rooftop-daily", "Street of the day", MEASURE_DISTANCE, MODE_ROOFTOPS, DIFFICULTY_COUNT, BOARD_DAILY},
    [BOARD_OLD_STREET] = {"rooftops", "The old street (1.0)", MEASURE_DISTANCE, MODE_ROOFTOPS, DIFFICULTY_COUNT, BOARD_RETIRED},
};
// clang-format on

int board_add(Board *board, const Record *record) {
    for (int i = 0; i < board->count; i++) {
        if (board->records[i].id == record->id && board->records[i].score == record->score) {
            board->records[i] = *record;
            return i;
        }
    }
    int place = 0;
    while (place < board->count && board->records[place].score >= record->score) {
        place++;
    }
    if (place == BOARD_SIZE) {
        return -1;
    }
    board->count += board->count < BOARD_SIZE;
    memmove(&board->records[place + 1], &board->records[place],
            (size_t)(board->count - place - 1) * sizeof(Record));
    board->records[place] = *record;
    return place;
}

int records_add(Records *records, BoardId id, const Record *record) {
    Board *board = &records->boards[id];
    bool has_a_day = BOARDS[id].use == BOARD_DAILY && board->count > 0;
    int order = has_a_day ? strcmp(record->date, board->records[0].date) : 0;
    if (order > 0) {
        *board = (Board){0};
    }
    return order < 0 ? -1 : board_add(board, record);
}

static const Record *board_find(const Board *board, uint32_t id) {
    for (int i = 0; i < board->count; i++) {
        if (board->records[i].id == id) {
            return &board->records[i];
        }
    }
    return NULL;
}

bool board_has(const Board *board, uint32_t id) {
    return board_find(board, id) != NULL;
}

static int compare_day(const void *day, const void *best) {
    return *(const Day *)day - ((const DailyBest *)best)->day;
}

const DailyBest *daily_bests_find(const DailyBests *bests, Day day) {
    return bsearch(&day, bests->all, (size_t)bests->count, sizeof(DailyBest), compare_day);
}

bool daily_bests_would_take(const DailyBests *bests, Day day, int score) {
    const DailyBest *old = daily_bests_find(bests, day);
    return old ? score > old->score : bests->count < MAX_DAILY_BESTS || day > bests->all[0].day;
}

void daily_bests_add(DailyBests *bests, const DailyBest *best) {
    if (!daily_bests_would_take(bests, best->day, best->score)) {
        return;
    }
    DailyBest *all = bests->all;
    const DailyBest *old = daily_bests_find(bests, best->day);
    if (!old && bests->count == MAX_DAILY_BESTS) {
        memmove(all, all + 1, (size_t)--bests->count * sizeof *all);
    }
    int place = old ? (int)(old - all) : bests->count++;
    for (; place > 0 && all[place - 1].day > best->day; place--) {
        all[place] = all[place - 1];
    }
    all[place] = *best;
}

static bool is_unchanged(const Record *record, const Board *before) {
    const Record *old = board_find(before, record->id);
    return old && old->score == record->score && strcmp(old->initials, record->initials) == 0;
}

void records_merge(Records *records, const Records *before, const Records *after) {
    for (int index = 0; index < BOARD_COUNT; index++) {
        const Board *board = &records->boards[index];
        for (int place = 0; place < after->boards[index].count; place++) {
            const Record *record = &after->boards[index].records[place];
            if (!board_has(board, record->id) || !is_unchanged(record, &before->boards[index])) {
                records_add(records, (BoardId)index, record);
            }
        }
    }
    for (int i = 0; i < after->daily.count; i++) {
        daily_bests_add(&records->daily, &after->daily.all[i]);
    }
    progress_merge(&records->progress, &after->progress);
}
