#include "game/adventure/view/twist_art.h"

const Picture TWIST_ART[TWIST_ART_COUNT] = {
    /* file, {width, height} in points */
    [TWIST_WIND] = {"art/daily/wind", {48, 48}},
    [TWIST_SPLIT] = {"art/daily/split", {48, 48}},
    [TWIST_REVENGE] = {"art/daily/revenge", {48, 48}},
    [TWIST_RICOCHET] = {"art/daily/ricochet", {48, 48}},
    [TWIST_WELL] = {"art/daily/well", {48, 48}},
    [TWIST_SURF] = {"art/daily/surf", {48, 48}},
    [TWIST_ROULETTE] = {"art/daily/roulette", {48, 48}},
    [TWIST_ART_ARROW] = {"art/storm/wind-arrow", {40, 24}},
    [TWIST_ART_STREAK] = {"art/storm/wind-streak", {60, 6}},
    [TWIST_ART_WELL] = {"art/orbit/well", {72, 72}},
    [TWIST_ART_BUMPER] = {"art/daily/bumper", {10, 40}},
    [TWIST_ART_RIPPLE] = {"art/daily/ripple", {80, 14}},
};

const Sheet TWIST_SHEET = {TWIST_ART, TWIST_ART_COUNT};
