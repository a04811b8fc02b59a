#include "game/core/race.h"

#include "engine/hash.h"

uint32_t race_daily_seed(const Game *game) {
    Hash hash = {0};
    const DateText date = day_text(game->today);
    for (const char *letter = date.text; *letter; letter++) {
        hash_int(&hash, *letter);
    }
    hash_int(&hash, 0);
    return (uint32_t)hash.value;
}

static BoardId daily_board_of(ModeId mode) {
    BoardId board = 0;
    while (board < BOARD_COUNT &&
           !(BOARDS[board].mode == mode && BOARDS[board].use == BOARD_DAILY)) {
        board++;
    }
    return board;
}

BoardId race_daily_board(const Game *game, const Start *start) {
    return start->seed == race_daily_seed(game) ? daily_board_of(start->mode) : BOARD_COUNT;
}

const Record *race_daily_furthest(const Game *game, ModeId mode) {
    const Board *board = &game->profile.records.boards[daily_board_of(mode)];
    const Record *furthest = NULL;
    for (const Record *record = board->records; record < board->records + board->count; record++) {
        if (record->day == game->today && (!furthest || record->distance > furthest->distance)) {
            furthest = record;
        }
    }
    return furthest;
}

void race_begin(Game *game, Start start) {
    game_launch(game, start);
    game->launch.start.seed = start.seed;
}

void race_request(Game *game, ReplayId replay) {
    game->cues.replay = replay;
    game->cues.requests |= REQUEST_RACE_REPLAY;
}

void race_replay(Game *game, const char *text, const Replay *replay) {
    recording_adopt(&game->ghost, text, replay);
    race_begin(game, replay->outline.start);
}

const Recording *race_ghost_for(const Game *game, const Start *start) {
    const Start *ghost = &game->ghost.outline.start;
    bool matches =
        game->ghost.lines.text && ghost->mode == start->mode && ghost->seed == start->seed;
    return matches ? &game->ghost : NULL;
}

void race_offer_ghost(Game *game, const Recording *recording) {
    const Recording *ghost = race_ghost_for(game, &recording->outline.start);
    if (!ghost || ghost->outline.last_tick < recording->outline.last_tick) {
        Replay replay = recording_as_replay(recording);
        recording_adopt(&game->ghost, recording->lines.text, &replay);
    }
}
