/* The card on the map: the chosen stage's bests and medals, and the rows that set up a game. */
#ifndef GAME_ADVENTURE_MENUS_MAP_CARD_H
#define GAME_ADVENTURE_MENUS_MAP_CARD_H

#include "game/adventure/menus/map_choice.h"
#include <meowstar/draw.h>

#define MAP_CARD_SIZE ((Vec2){300, 260})
#define MAP_ROW_SIZE ((Vec2){272, 26})

/* From the top. */
typedef enum MapRow { MAP_ROW_DIFFICULTY, MAP_ROW_START, MAP_ROW_WEAPON, MAP_ROW_COUNT } MapRow;

Vec2 map_card_row_place(Rect card, MapRow row);
Vec2 map_card_button_place(Rect card);

/* A row's value is centred here, with an arrow to each side. */
float map_card_value_x(Rect card);

/* Draws over the card's panel and buttons. */
void map_card_draw(Rect card, const MapChoice *choice, const Profile *profile, DrawList *list);
void map_card_use_sheets(DrawList *list);

#endif
