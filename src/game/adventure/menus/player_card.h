/* One player's part of the set-up page: their cat, their assist and their device. Until a second
 * player joins, their card is an invitation. */
#ifndef GAME_ADVENTURE_MENUS_PLAYER_CARD_H
#define GAME_ADVENTURE_MENUS_PLAYER_CARD_H

#include "game/ui/form.h"

typedef struct PlayerCard {
    int player;
    bool upright;      /* as beside the screen of a wide window */
    bool shows_locked; /* the cat that is not won yet is being looked at */
    int ticks;
    Node *panel;
    MenuItem *cat, *assist;
    MenuItem *invitation, *leave; /* the second player's only */
} PlayerCard;

/* The card must not be moved afterwards. */
void player_card_add(PlayerCard *card, Form *form, int player);

/* Set `upright` first. */
void player_card_place(PlayerCard *card, Rect area);

/* Call on each tick, and whenever someone may have joined or left. */
void player_card_update(PlayerCard *card, Form *form);

#endif
