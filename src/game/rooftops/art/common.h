/* The pictures that every district shares: the sky, effects, the things that the cat meets and its
 * umbrellas. They are one sheet, because a frame goes from one to another of them all the time. */
#ifndef GAME_ROOFTOPS_ART_COMMON_H
#define GAME_ROOFTOPS_ART_COMMON_H

#include <meowstar/draw.h>

typedef enum RoofPicture {
    ROOF_DUST,
    ROOF_STAR,
    ROOF_TWINKLE,
    ROOF_IMPACT,
    ROOF_FISH,
    ROOF_POINTER,
    ROOF_BEST,
    ROOF_POLE,
    ROOF_MOON,
    ROOF_SUN,
    ROOF_CLOUD,
    ROOF_DOG_1,
    ROOF_DOG_2,
    ROOF_DOG_BARK,
    ROOF_DOG_FLAT,
    ROOF_CRATE,
    ROOF_SPLINTER,
    ROOF_PIGEON,
    ROOF_PIGEON_UP,
    ROOF_PIGEON_DOWN,
    ROOF_FEATHER,
    ROOF_SIGNAL,
    ROOF_POST,
    ROOF_TIMBER,
    ROOF_BRIDGE,
    ROOF_AWNING,
    ROOF_CART,
    ROOF_STACK,
    ROOF_WARMTH,
    ROOF_SWIRL,
    ROOF_ROPE,
    ROOF_SHIRT,
    ROOF_SOCKS,
    ROOF_SHORTS,
    ROOF_PLANK,
    ROOF_GIRDER,
    ROOF_HOOK,
    ROOF_MARK,
    ROOF_PAW,
    ROOF_GLOW,
    ROOF_MAGNET,
    ROOF_CATNIP,
    ROOF_BALLOON,
    ROOF_SIGN,
    ROOF_VIADUCT,
    ROOF_WATER,
    ROOF_WHITE,
    ROOF_SEASIDE,
    ROOF_LADYBIRD,
    ROOF_MELON,
    ROOF_PAPER,
    ROOF_FROG,
    ROOF_RAINBOW,
    ROOF_STARRY,
    ROOF_GOLDEN,
    ROOF_PICTURE_COUNT
} RoofPicture;

extern const Picture ROOF_ART[ROOF_PICTURE_COUNT];
extern const Sheet ROOF_SHEET;

/* Draws a picture at its own size, with the middle of its bottom edge at `foot`. */
void draw_standing(DrawList *list, const Picture *picture, Vec2 foot);

void draw_stretched(DrawList *list, const Picture *picture, Rect place, Color color);

/* Fills `place` with copies side by side, as near to their own width as a whole number can be. */
void draw_tiled(DrawList *list, const Picture *picture, Rect place);

#endif
