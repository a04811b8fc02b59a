/* The pictures that make up a cat. Every cat's are the same sizes, and on Adventure's sheet. */
#ifndef GAME_ADVENTURE_VIEW_CAT_LOOK_H
#define GAME_ADVENTURE_VIEW_CAT_LOOK_H

#include <meowstar/picture.h>

/* In all but the first, the cat looks back at the player. */
typedef enum Mood { MOOD_FLYING, MOOD_GLAD, MOOD_HURT, MOOD_SHOUTING, MOOD_COUNT } Mood;

typedef struct CatLook {
    const Picture *heads[MOOD_COUNT];
    const Picture *turned_head; /* to the right */
    const Picture *body, *cape, *paw, *tail;
    const Picture *kitten;
    Color fur; /* of the tufts that a hit knocks off */
} CatLook;

extern const CatLook TABBY_LOOK;

#endif
