#include "game/adventure/stages/factory/view/art.h"

const Picture FACTORY_ART[FACTORY_PICTURE_COUNT] = {
    [FACTORY_BELT] = {"art/factory/belt", {64, 32}},
    [FACTORY_BISCUIT] = {"art/factory/biscuit", {16, 10}},
    [FACTORY_BOSS_BODY] = {"art/factory/boss-body", {40, 40}, .flashes = true},
    [FACTORY_BOSS_HEAD] = {"art/factory/boss-head", {64, 72}, .flashes = true},
    [FACTORY_BOSS_HEAD_ANGRY] = {"art/factory/boss-head-angry", {64, 72}, .flashes = true},
    [FACTORY_BOSS_HEAD_HURT] = {"art/factory/boss-head-hurt", {64, 72}, .flashes = true},
    [FACTORY_BOSS_PORTRAIT] = {"art/factory/boss-portrait", {72, 72}},
    [FACTORY_BOSS_SEGMENT_GUN] = {"art/factory/boss-segment-gun", {40, 40}, .flashes = true},
    [FACTORY_BOSS_TAIL] = {"art/factory/boss-tail", {36, 52}, .flashes = true},
    [FACTORY_CRATE] = {"art/factory/crate", {32, 32}, .flashes = true},
    [FACTORY_FAR_BOILER] = {"art/factory/far-boiler", {76, 140}},
    [FACTORY_FAR_GEARS] = {"art/factory/far-gears", {124, 112}},
    [FACTORY_FAR_VAT] = {"art/factory/far-vat", {100, 112}},
    [FACTORY_GEAR] = {"art/factory/gear", {56, 56}, .flashes = true},
    [FACTORY_GROUND] = {"art/factory/ground", {320, 480}},
    [FACTORY_MIDBOSS_1] = {"art/factory/midboss-1", {80, 80}, .flashes = true},
    [FACTORY_MIDBOSS_2] = {"art/factory/midboss-2", {80, 80}, .flashes = true},
    [FACTORY_NEAR_GIRDER] = {"art/factory/near-girder", {140, 48}},
    [FACTORY_NEAR_HOOK] = {"art/factory/near-hook", {100, 108}},
    [FACTORY_NEAR_PIPE] = {"art/factory/near-pipe", {84, 150}},
    [FACTORY_NEAR_STEAM] = {"art/factory/near-steam", {120, 100}},
    [FACTORY_PRESS] = {"art/factory/press", {240, 40}},
};

const Sheet FACTORY_SHEET = {FACTORY_ART, FACTORY_PICTURE_COUNT};
