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

const Record *board_find(const Board *board, uint32_t id) {
    for (int i = 0; i < board->count; i++) {
        if (board->records[i].id == id) {
            return &board->records[i];
        }
    }
    return NULL;
}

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
    int days_later = has_a_day ? record->day - board->records[0].day : 0;
    if (days_later > 0) {
        *board = (Board){0};
    }
    return days_later < 0 ? -1 : board_add(board, record);
}

static int compare_day(const void *day, const void *best) {
    return *(const Day *)day - ((const Record *)best)->day;
}

const Record *daily_bests_find(const DailyBests *bests, Day day) {
    return bsearch(&day, bests->all, (size_t)bests->count, sizeof(Record), compare_day);
}

bool daily_bests_would_take(const DailyBests *bests, Day day, int score) {
    const Record *old = daily_bests_find(bests, day);
    return old ? score > old->score : bests->count < MAX_DAILY_BESTS || day > bests->all[0].day;
}

void daily_bests_add(DailyBests *bests, const Record *best) {
    if (!daily_bests_would_take(bests, best->day, best->score)) {
        return;
    }
    Record *all = bests->all;
    const Record *old = daily_bests_find(bests, best->day);
    if (!old && bests->count == MAX_DAILY_BESTS) {
        memmove(all, all + 1, (size_t)--bests->count * sizeof *all);
    }
    int place = old ? (int)(old - all) : bests->count++;
    for (; place > 0 && all[place - 1].day > best->day; place--) {
        all[place] = all[place - 1];
    }
    all[place] = *best;
}

Record *records_at(Records *records, int index) {
    for (Board *board = records->boards; board < records->boards + BOARD_COUNT; board++) {
        if (index < board->count) {
            return &board->records[index];
        }
        index -= board->count;
    }
    return index < records->daily.count ? &records->daily.all[index] : NULL;
}

bool records_have(const Records *records, const Record *record) {
    const Record *best = daily_bests_find(&records->daily, record->day);
    bool found = best && best->id == record->id;
    for (BoardId id = 0; id < BOARD_COUNT && !found; id++) {
        found = board_find(&records->boards[id], record->id) != NULL;
    }
    return found;
}

static bool is_unchanged(const Record *record, const Board *before) {
    const Record *old = board_find(before, record->id);
    return old && old->score == record->score && strcmp(old->initials, record->initials) == 0;
}

void records_merge(Records *records, const Records *before, const Records *after) {
    for (BoardId id = 0; id < BOARD_COUNT; id++) {
        for (int place = 0; place < after->boards[id].count; place++) {
            const Record *record = &after->boards[id].records[place];
            if (!board_find(&records->boards[id], record->id) ||
                !is_unchanged(record, &before->boards[id])) {
                records_add(records, id, record);
            }
        }
    }
    for (int i = 0; i < after->daily.count; i++) {
        daily_bests_add(&records->daily, &after->daily.all[i]);
    }
    progress_merge(&records->progress, &after->progress);
}
