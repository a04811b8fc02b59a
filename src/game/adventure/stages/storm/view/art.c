#include "game/adventure/stages/storm/view/art.h"

const Picture STORM_ART[STORM_PICTURE_COUNT] = {
    [STORM_BOSS_BODY] = {"art/storm/boss-body", {120, 88}, .flashes = true},
    [STORM_BOSS_FAN] = {"art/storm/boss-fan", {44, 44}, .flashes = true},
    [STORM_BOSS_HEAD] = {"art/storm/boss-head", {84, 80}, .flashes = true},
    [STORM_BOSS_HEAD_ANGRY] = {"art/storm/boss-head-angry", {84, 80}, .flashes = true},
    [STORM_BOSS_HEAD_HURT] = {"art/storm/boss-head-hurt", {84, 80}, .flashes = true},
    [STORM_BOSS_PARASOL] = {"art/storm/boss-parasol", {56, 68}, .flashes = true},
    [STORM_BOSS_PORTRAIT] = {"art/storm/boss-portrait", {72, 72}},
    [STORM_BOSS_ROD] = {"art/storm/boss-rod", {24, 56}, .flashes = true},
    [STORM_FAR_BALLOON] = {"art/storm/far-balloon", {52, 104}},
    [STORM_FAR_LIGHTNING] = {"art/storm/far-lightning", {100, 116}},
    [STORM_FAR_THUNDERHEAD_1] = {"art/storm/far-thunderhead-1", {140, 112}},
    [STORM_FAR_THUNDERHEAD_2] = {"art/storm/far-thunderhead-2", {140, 112}},
    [STORM_GROUND] = {"art/storm/ground", {320, 480}},
    [STORM_LEAF] = {"art/storm/leaf", {10, 8}},
    [STORM_MIDBOSS_1] = {"art/storm/midboss-1", {72, 80}, .flashes = true},
    [STORM_MIDBOSS_2] = {"art/storm/midboss-2", {72, 80}, .flashes = true},
    [STORM_NEAR_CLOUD] = {"art/storm/near-cloud", {140, 84}},
    [STORM_NEAR_FISH_KITE] = {"art/storm/near-fish-kite", {56, 124}},
    [STORM_NEAR_KITE] = {"art/storm/near-kite", {64, 128}},
    [STORM_RAIN] = {"art/storm/rain", {3, 22}},
    [STORM_RAINCLOUD] = {"art/storm/raincloud", {64, 44}, .flashes = true},
    [STORM_THUNDERCLOUD_1] = {"art/storm/thundercloud-1", {64, 44}, .flashes = true},
    [STORM_THUNDERCLOUD_2] = {"art/storm/thundercloud-2", {64, 44}, .flashes = true},
    [STORM_WIND_ARROW] = {"art/storm/wind-arrow", {40, 24}},
    [STORM_WIND_STREAK] = {"art/storm/wind-streak", {60, 6}},
};

const Sheet STORM_SHEET = {STORM_ART, STORM_PICTURE_COUNT};
