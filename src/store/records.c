#include "store/records.h"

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
