#include "game/adventure/menus/choice.h"

Start choice_start(const Game *game) {
    const Settings *settings = &game->profile.settings;
    Start start = {.mode = MODE_ADVENTURE, .difficulty = settings->difficulty, .stage = 1};
    if (seats_first_empty(&game->seats) == NO_PLAYER) {
        start.players = MAX_PLAYERS;
    }
    for (int player = 0; player < start_players(&start); player++) {
        start.cats[player] = settings->cats[player];
        start.auto_bombs[player] = settings->auto_bombs[player];
    }
    return start;
}
