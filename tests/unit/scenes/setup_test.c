/* Choosing cats and assists on Adventure's page. */
#include "player.h"

#include "game/adventure/menus/choice.h"

static const Vec2 FIRST_CAT_NEXT = {290, 360};
static const Vec2 FIRST_ASSIST = {250, 309};
static const Vec2 SECOND_CARD = {290, 250};
static const Vec2 SECOND_LEAVE = {153, 201};

static void choose(Game *game, Vec2 place) {
    click(game, place.x, place.y);
    wait_ticks(game, 1);
}

static Game *open_for_two(void) {
    Game *game = open_game("adventure-setup");
    choose(game, SECOND_CARD);
    CHECK_SCENE(game, "join");
    tap(game, KEY_SPACE);
    tap(game, KEY_ENTER);
    wait_for_scene(game, "adventure-setup");
    wait_ticks(game, GUARD_MAX_TICKS);
    return game;
}

static void a_locked_cat_can_be_looked_at_but_not_flown(void) {
    Game *game = open_game("adventure-setup");
    choose(game, FIRST_CAT_NEXT);
    CHECK_EQUAL(choice_start(game).cats[0], CAT_PEPPER);
    CHECK(take_request(game, REQUEST_SAVE_SETTINGS));
    choose(game, FIRST_CAT_NEXT);
    CHECK_EQUAL(choice_start(game).cats[0], CAT_PEPPER);
    choose(game, FIRST_CAT_NEXT);
    CHECK_EQUAL(choice_start(game).cats[0], CAT_TABBY);
    game->profile.settings.cats[0] = CAT_BISCUIT;
    CHECK_EQUAL(choice_start(game).cats[0], CAT_TABBY);
    game_destroy(game);
}

static void two_never_have_the_same_cat_and_each_has_their_own_assist(void) {
    Game *game = open_for_two();
    choose(game, FIRST_CAT_NEXT);
    choose(game, FIRST_ASSIST);
    Start start = choice_start(game);
    CHECK(start.players == 2 && start.cats[0] == CAT_PEPPER && start.cats[1] == CAT_TABBY);
    CHECK(start.auto_bombs[0] && !start.auto_bombs[1]);
    game_destroy(game);
}

static void the_second_player_can_leave_or_think_better_of_joining(void) {
    Game *game = open_for_two();
    choose(game, SECOND_LEAVE);
    CHECK_EQUAL(choice_start(game).players, 0);
    choose(game, SECOND_CARD);
    tap(game, KEY_SPACE);
    tap(game, KEY_ESCAPE);
    CHECK_SCENE(game, "adventure-setup");
    CHECK_EQUAL(seats_first_empty(&game->seats), 0);
    game_destroy(game);
}

int main(void) {
    RUN(a_locked_cat_can_be_looked_at_but_not_flown);
    RUN(two_never_have_the_same_cat_and_each_has_their_own_assist);
    RUN(the_second_player_can_leave_or_think_better_of_joining);
    return 0;
}
