#include "game/adventure/view/cat_look.h"

#include "game/adventure/view/art.h"

const CatLook TABBY_LOOK = {
    .heads = {[MOOD_FLYING] = &ADVENTURE_ART[ART_CAT_HEAD],
              [MOOD_GLAD] = &ADVENTURE_ART[ART_CAT_FACE_GLAD],
              [MOOD_HURT] = &ADVENTURE_ART[ART_CAT_FACE_HURT],
              [MOOD_SHOUTING] = &ADVENTURE_ART[ART_CAT_FACE_SHOUT]},
    .turned_head = &ADVENTURE_ART[ART_CAT_HEAD_TURNED],
    .body = &ADVENTURE_ART[ART_CAT_BODY],
    .cape = &ADVENTURE_ART[ART_CAT_CAPE],
    .paw = &ADVENTURE_ART[ART_CAT_PAW],
    .tail = &ADVENTURE_ART[ART_CAT_TAIL],
    .kitten = &ADVENTURE_ART[ART_KITTEN],
    .fur = {255, 160, 70, 255},
};
