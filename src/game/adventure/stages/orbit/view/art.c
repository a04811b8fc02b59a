#include "game/adventure/stages/orbit/view/art.h"

const Picture ORBIT_ART[ORBIT_PICTURE_COUNT] = {
    [ORBIT_BOSS_BODY] = {"art/orbit/boss-body", {96, 88}, .flashes = true},
    [ORBIT_BOSS_CANNON] = {"art/orbit/boss-cannon", {24, 30}, .flashes = true},
    [ORBIT_BOSS_HEAD] = {"art/orbit/boss-head", {72, 72}, .flashes = true},
    [ORBIT_BOSS_HEAD_ANGRY] = {"art/orbit/boss-head-angry", {72, 72}, .flashes = true},
    [ORBIT_BOSS_HEAD_HURT] = {"art/orbit/boss-head-hurt", {72, 72}, .flashes = true},
    [ORBIT_BOSS_PORTRAIT] = {"art/orbit/boss-portrait", {72, 72}},
    [ORBIT_BOSS_SATELLITE] = {"art/orbit/boss-satellite", {28, 28}, .flashes = true},
    [ORBIT_BOSS_WING_LEFT] = {"art/orbit/boss-wing-left", {50, 60}, .flashes = true},
    [ORBIT_BOSS_WING_RIGHT] = {"art/orbit/boss-wing-right", {50, 60}, .flashes = true},
    [ORBIT_FAR_CAPSULE] = {"art/orbit/far-capsule", {72, 80}},
    [ORBIT_FAR_COMET] = {"art/orbit/far-comet", {120, 130}},
    [ORBIT_FAR_EARTH] = {"art/orbit/far-earth", {184, 184}},
    [ORBIT_FAR_GALAXY] = {"art/orbit/far-galaxy", {120, 90}},
    [ORBIT_FAR_SATELLITE] = {"art/orbit/far-satellite", {104, 84}},
    [ORBIT_FAR_STATION] = {"art/orbit/far-station", {140, 124}},
    [ORBIT_GROUND] = {"art/orbit/ground", {320, 480}},
    [ORBIT_MIDBOSS_1] = {"art/orbit/midboss-1", {72, 72}, .flashes = true},
    [ORBIT_MIDBOSS_2] = {"art/orbit/midboss-2", {72, 72}, .flashes = true},
    [ORBIT_NEAR_CHEW_TOYS] = {"art/orbit/near-chew-toys", {84, 150}},
    [ORBIT_NEAR_DUST] = {"art/orbit/near-dust", {140, 110}},
    [ORBIT_NEAR_WRECK] = {"art/orbit/near-wreck", {90, 160}},
    [ORBIT_ROCK_LARGE] = {"art/orbit/rock-large", {48, 48}, .flashes = true},
    [ORBIT_ROCK_MEDIUM] = {"art/orbit/rock-medium", {30, 30}, .flashes = true},
    [ORBIT_ROCK_SMALL] = {"art/orbit/rock-small", {18, 18}, .flashes = true},
    [ORBIT_WELL] = {"art/orbit/well", {72, 72}},
};

const Sheet ORBIT_SHEET = {ORBIT_ART, ORBIT_PICTURE_COUNT};
