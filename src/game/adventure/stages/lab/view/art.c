#include "game/adventure/stages/lab/view/art.h"

const Picture LAB_ART[LAB_PICTURE_COUNT] = {
    [LAB_BOSS_ARM_LEFT] = {"art/lab/boss-arm-left", {66, 68}, .flashes = true},
    [LAB_BOSS_ARM_RIGHT] = {"art/lab/boss-arm-right", {66, 68}, .flashes = true},
    [LAB_BOSS_BODY] = {"art/lab/boss-body", {112, 100}, .flashes = true},
    [LAB_BOSS_BODY_CRACKED] = {"art/lab/boss-body-cracked", {112, 100}, .flashes = true},
    [LAB_BOSS_GUN] = {"art/lab/boss-gun", {28, 36}, .flashes = true},
    [LAB_BOSS_HEAD] = {"art/lab/boss-head", {68, 66}, .flashes = true},
    [LAB_BOSS_HEAD_ANGRY] = {"art/lab/boss-head-angry", {68, 66}, .flashes = true},
    [LAB_BOSS_HEAD_HURT] = {"art/lab/boss-head-hurt", {68, 66}, .flashes = true},
    [LAB_BOSS_POD] = {"art/lab/boss-pod", {64, 64}, .flashes = true},
    [LAB_BOSS_PORTRAIT] = {"art/lab/boss-portrait", {72, 72}},
    [LAB_FAR_CAGES] = {"art/lab/far-cages", {128, 108}},
    [LAB_FAR_COIL] = {"art/lab/far-coil", {92, 132}},
    [LAB_FAR_DISH] = {"art/lab/far-dish", {100, 112}},
    [LAB_FAR_DOME] = {"art/lab/far-dome", {140, 112}},
    [LAB_FAR_VATS] = {"art/lab/far-vats", {124, 124}},
    [LAB_GROUND] = {"art/lab/ground", {320, 480}},
    [LAB_MIDBOSS_1] = {"art/lab/midboss-1", {72, 72}, .flashes = true},
    [LAB_MIDBOSS_2] = {"art/lab/midboss-2", {72, 72}, .flashes = true},
    [LAB_NEAR_FUMES] = {"art/lab/near-fumes", {140, 96}},
    [LAB_NEAR_NET] = {"art/lab/near-net", {76, 124}},
    [LAB_NEAR_PIPES] = {"art/lab/near-pipes", {92, 160}},
    [LAB_PYLON_1] = {"art/lab/pylon-1", {24, 32}, .flashes = true},
    [LAB_PYLON_2] = {"art/lab/pylon-2", {24, 32}, .flashes = true},
    [LAB_VAT_1] = {"art/lab/vat-1", {36, 42}, .flashes = true},
    [LAB_VAT_2] = {"art/lab/vat-2", {36, 42}, .flashes = true},
};

const Sheet LAB_SHEET = {LAB_ART, LAB_PICTURE_COUNT};
