#include "save/formats/records.h"

#include <string.h>

int board_index(ModeId mode, Difficulty difficulty) {
    if (mode == MODE_ADVENTURE) {
        return 1 + (int)difficulty;
    }
    return mode == MODE_CLASSIC ? 0 : BOARD_COUNT - 1;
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
        Board *board = &records->boards[index];
        for (int place = 0; place < after->boards[index].count; place++) {
            const Record *record = &after->boards[index].records[place];
            if (!board_has(board, record->id) || !is_unchanged(record, &before->boards[index])) {
                board_add(board, record);
            }
        }
    }
    progress_merge(&records->progress, &after->progress);
}

bool progress_merge(Progress *progress, const Progress *other) {
    bool changed = (other->lessons & ~progress->lessons) != 0;
    progress->lessons |= other->lessons;
    if (other->adventure_reached > progress->adventure_reached) {
        progress->adventure_reached = other->adventure_reached;
        changed = true;
    }
    if (other->best_distance > progress->best_distance) {
        progress->best_distance = other->best_distance;
        changed = true;
    }
    return changed;
}
