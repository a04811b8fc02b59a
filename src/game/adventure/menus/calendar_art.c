#include "game/adventure/menus/calendar_art.h"

const Picture CALENDAR_ART[CALENDAR_ART_COUNT] = {
    /* file, {width, height} in points */
    [CALENDAR_VIEWS] = {"art/surround/harbour", {91, 104}},
    {"art/surround/storm", {91, 104}},
    {"art/surround/factory", {91, 104}},
    {"art/surround/orbit", {91, 104}},
    {"art/surround/lab", {91, 104}},
    [CALENDAR_BOSSES] = {"art/harbour/boss-portrait", {50, 50}},
    {"art/storm/boss-portrait", {50, 50}},
    {"art/factory/boss-portrait", {50, 50}},
    {"art/orbit/boss-portrait", {50, 50}},
    {"art/lab/boss-portrait", {50, 50}},
    [CALENDAR_BADGES + TWIST_WIND] = {"art/daily/wind", {26, 26}},
    [CALENDAR_BADGES + TWIST_SPLIT] = {"art/daily/split", {26, 26}},
    [CALENDAR_BADGES + TWIST_REVENGE] = {"art/daily/revenge", {26, 26}},
    [CALENDAR_BADGES + TWIST_RICOCHET] = {"art/daily/ricochet", {26, 26}},
    [CALENDAR_BADGES + TWIST_WELL] = {"art/daily/well", {26, 26}},
    [CALENDAR_BADGES + TWIST_SURF] = {"art/daily/surf", {26, 26}},
    [CALENDAR_BADGES + TWIST_ROULETTE] = {"art/daily/roulette", {26, 26}},
    [CALENDAR_TILE] = {"art/daily/tile", {18, 18}, SLICING_BOTH_WAYS},
};

const Sheet CALENDAR_SHEET = {CALENDAR_ART, CALENDAR_ART_COUNT};
