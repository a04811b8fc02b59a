/* The pictures of the lab stage, which are loaded only while it is played. */
#ifndef GAME_ADVENTURE_STAGES_LAB_VIEW_ART_H
#define GAME_ADVENTURE_STAGES_LAB_VIEW_ART_H

#include <meowstar/picture.h>

enum {
    LAB_BOSS_ARM_LEFT,
    LAB_BOSS_ARM_RIGHT,
    LAB_BOSS_BODY,
    LAB_BOSS_BODY_CRACKED,
    LAB_BOSS_GUN,
    LAB_BOSS_HEAD,
    LAB_BOSS_HEAD_ANGRY,
    LAB_BOSS_HEAD_HURT,
    LAB_BOSS_POD,
    LAB_BOSS_PORTRAIT,
    LAB_FAR_CAGES,
    LAB_FAR_COIL,
    LAB_FAR_DISH,
    LAB_FAR_DOME,
    LAB_FAR_VATS,
    LAB_GROUND,
    LAB_MIDBOSS_1,
    LAB_MIDBOSS_2,
    LAB_NEAR_FUMES,
    LAB_NEAR_NET,
    LAB_NEAR_PIPES,
    LAB_PYLON_1,
    LAB_PYLON_2,
    LAB_VAT_1,
    LAB_VAT_2,
    LAB_PICTURE_COUNT
};

extern const Picture LAB_ART[LAB_PICTURE_COUNT];
extern const Sheet LAB_SHEET;

#endif
