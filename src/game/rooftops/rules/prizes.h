/* Places what is worth having: fish, power-ups, and pigeons to scatter. */
#ifndef GAME_ROOFTOPS_RULES_PRIZES_H
#define GAME_ROOFTOPS_RULES_PRIZES_H

#include "game/rooftops/rules/jump.h"

/* Fish lie along the flight of a well-timed jump, so chasing them teaches the timing. */
void prizes_lay_fish(Block *block, const Flight *flight);

/* Adds the street's power-up of that number, if the block's crossing has a place for one. */
bool prizes_add_power_up(Block *block, int number);

/* `landing` is the length of roof that the cat may fly over as it arrives. */
void prizes_add_pigeons(Block *block, float landing);

#endif
