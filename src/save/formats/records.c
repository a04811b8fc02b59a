#include "save/formats/records.h"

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

static bool takes(const BoardKind *kind, const Start *start) {
    return kind->use == BOARD_OPEN && kind->mode == start->mode &&
           kind->for_two == (start_players(start) > 1) &&
           (kind->difficulty == DIFFICULTY_COUNT || kind->difficulty == start->difficulty);
}

BoardId board_for(const Start *start) {
    BoardId board = 0;
    while (board < BOARD_COUNT - 1 && !takes(&BOARDS[board], start)) {
        board++;
    }
    return board;
}

int records_best_for(const Records *records, const Start *start) {
    if (start->day) {
        const DailyBest *best = daily_bests_find(&records->daily, start->day);
        return best ? best->score : 0;
    }
    const Board *board = &records->boards[board_for(start)];
    return board->count > 0 ? board->records[0].score : 0;
}

int records_best(const Records *records, ModeId mode) {
    int best = 0;
    for (BoardId id = 0; id < BOARD_COUNT; id++) {
        const Board *board = &records->boards[id];
        if (BOARDS[id].use == BOARD_OPEN && BOARDS[id].mode == mode && board->count > 0 &&
            board->records[0].score > best) {
            best = board->records[0].score;
        }
    }
    return best;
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
