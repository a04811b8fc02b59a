/* What dogs drop. Fish are worth more the higher the cat is when it takes them, and a cat in the
 * top third of the screen draws in everything but weapons. A weapon tile shows each weapon in
 * turn, so the player chooses by when to take it. */
#ifndef GAME_ADVENTURE_PICKUPS_H
#define GAME_ADVENTURE_PICKUPS_H

#include "game/adventure/basics.h"
#include "save/formats/saved_game.h"

#define HARVEST_HEIGHT (SCREEN_HEIGHT * 2 / 3)

enum { MAX_PICKUPS = 160 };

typedef enum Gift { GIFT_NONE, GIFT_FISH, GIFT_POWER, GIFT_WEAPON, GIFT_BOMB } Gift;

typedef struct Pickup {
    Gift gift;
    Vec2 position, previous, velocity;
    int age;
    bool drawn_in;
} Pickup;

typedef struct Pickups {
    Pickup all[MAX_PICKUPS];
    int count;
} Pickups;

void pickups_init(Battle *battle);
void pickups_tick(Battle *battle);

/* A full pool drops the newcomer. Fish never fill it, so there is room for what matters. */
void pickups_drop(Battle *battle, Gift gift, Vec2 position);

/* A fish that flies to the cat by itself. */
void pickups_send_fish(Battle *battle, Vec2 position);

const Picture *weapon_picture(Weapon weapon);

#endif
