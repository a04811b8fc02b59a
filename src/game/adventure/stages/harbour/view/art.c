#include "game/adventure/stages/harbour/view/art.h"

const Picture HARBOUR_ART[HARBOUR_PICTURE_COUNT] = {
    [HARBOUR_ANCHOR] = {"art/harbour/anchor", {36, 40}},
    [HARBOUR_BARGE] = {"art/harbour/barge", {64, 96}},
    [HARBOUR_BOSS_ANCHOR] = {"art/harbour/boss-anchor", {36, 56}, .flashes = true},
    [HARBOUR_BOSS_BODY] = {"art/harbour/boss-body", {160, 88}, .flashes = true},
    [HARBOUR_BOSS_CANNON] = {"art/harbour/boss-cannon", {28, 44}, .flashes = true},
    [HARBOUR_BOSS_FUNNEL] = {"art/harbour/boss-funnel", {28, 56}, .flashes = true},
    [HARBOUR_BOSS_HEAD] = {"art/harbour/boss-head", {80, 80}, .flashes = true},
    [HARBOUR_BOSS_HEAD_ANGRY] = {"art/harbour/boss-head-angry", {80, 80}, .flashes = true},
    [HARBOUR_BOSS_HEAD_HURT] = {"art/harbour/boss-head-hurt", {80, 80}, .flashes = true},
    [HARBOUR_BOSS_PORTRAIT] = {"art/harbour/boss-portrait", {72, 72}},
    [HARBOUR_BOSS_WHEEL] = {"art/harbour/boss-wheel", {48, 48}, .flashes = true},
    [HARBOUR_CHAIN] = {"art/harbour/chain", {8, 12}},
    [HARBOUR_FAR_BUOY] = {"art/harbour/far-buoy", {40, 44}},
    [HARBOUR_FAR_LIGHTHOUSE] = {"art/harbour/far-lighthouse", {100, 124}},
    [HARBOUR_FAR_SAILBOAT] = {"art/harbour/far-sailboat", {56, 84}},
    [HARBOUR_FAR_TRAWLER] = {"art/harbour/far-trawler", {60, 104}},
    [HARBOUR_FAR_WHALE] = {"art/harbour/far-whale", {64, 116}},
    [HARBOUR_GROUND] = {"art/harbour/ground", {320, 480}},
    [HARBOUR_MIDBOSS_1] = {"art/harbour/midboss-1", {80, 72}, .flashes = true},
    [HARBOUR_MIDBOSS_2] = {"art/harbour/midboss-2", {80, 72}, .flashes = true},
    [HARBOUR_NEAR_CLOUD_1] = {"art/harbour/near-cloud-1", {140, 72}},
    [HARBOUR_NEAR_CLOUD_2] = {"art/harbour/near-cloud-2", {116, 60}},
    [HARBOUR_NEAR_GULLS] = {"art/harbour/near-gulls", {92, 72}},
    [HARBOUR_PARCEL] = {"art/harbour/parcel", {18, 18}, .flashes = true},
};

const Sheet HARBOUR_SHEET = {HARBOUR_ART, HARBOUR_PICTURE_COUNT};
