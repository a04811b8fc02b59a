#include "game/ui/art.h"

#include "engine/font.h"
#include "engine/memory.h"

const Picture UI_ART[] = {
    /* file, {width, height} in points */
    [UI_WHITE] = {"art/ui/white", {4, 4}},
    [UI_PANEL] = {"art/ui/panel", {60, 60}, SLICING_BOTH_WAYS},
    [UI_BUTTON] = {"art/ui/button", {73.5f, 24.5f}, SLICING_ACROSS},
    [UI_BUTTON_PRESSED] = {"art/ui/button-pressed", {73.5f, 24.5f}, SLICING_ACROSS},
    [UI_ROW] = {"art/ui/row", {24, 24}, SLICING_BOTH_WAYS},
    [UI_CAPTION] = {"art/ui/caption", {24, 24}, SLICING_BOTH_WAYS},
    [UI_FOCUS] = {"art/ui/focus", {30, 30}, SLICING_BOTH_WAYS},
    [UI_FRAME] = {"art/ui/frame", {24, 24}, SLICING_BOTH_WAYS},
    [UI_KEY] = {"art/ui/key", {18, 18}, SLICING_BOTH_WAYS},
    [UI_PAW] = {"art/ui/paw", {14, 14}},
    [UI_ARROW] = {"art/ui/arrow", {10, 14}},
    [UI_PIP_ON] = {"art/ui/pip-on", {7, 14}},
    [UI_PIP_OFF] = {"art/ui/pip-off", {7, 14}},
    [UI_TICK_ON] = {"art/ui/tick-on", {34, 18}},
    [UI_TICK_OFF] = {"art/ui/tick-off", {34, 18}},
    [UI_PAUSE] = {"art/ui/pause", {24, 24}},
    [UI_PAUSE_PRESSED] = {"art/ui/pause-pressed", {24, 24}},
    [UI_PLAY] = {"art/ui/play", {24, 24}},
    [UI_PLAY_PRESSED] = {"art/ui/play-pressed", {24, 24}},
    [UI_FASTER] = {"art/ui/faster", {24, 24}},
    [UI_FASTER_PRESSED] = {"art/ui/faster-pressed", {24, 24}},
    [UI_REWIND] = {"art/ui/rewind", {24, 24}},
    [UI_REWIND_PRESSED] = {"art/ui/rewind-pressed", {24, 24}},
    [UI_FORWARD] = {"art/ui/forward", {24, 24}},
    [UI_FORWARD_PRESSED] = {"art/ui/forward-pressed", {24, 24}},
    [UI_OPTIONS] = {"art/ui/options", {34, 34}},
    [UI_OPTIONS_PRESSED] = {"art/ui/options-pressed", {34, 34}},
    [UI_RECORDS] = {"art/ui/records", {34, 34}},
    [UI_RECORDS_PRESSED] = {"art/ui/records-pressed", {34, 34}},
    [UI_BACK] = {"art/ui/back", {26.5f, 26}, .skin_file = "backA.png"},
    [UI_BACK_PRESSED] = {"art/ui/back-pressed", {26.5f, 26}, .skin_file = "backB.png"},
    [UI_BACK_TO_MENU] = {"art/ui/back-to-menu",
                         {140, 24.5f},
                         .skin_file = "back.png",
                         .skin_size = {116.5f, 15.5f}},
    [UI_BACK_TO_MENU_PRESSED] = {"art/ui/back-to-menu-pressed",
                                 {140, 24.5f},
                                 .skin_file = "back.png",
                                 .skin_size = {116.5f, 15.5f}},
    [UI_SNAIL] = {"art/ui/snail", {16, 12}},
    [UI_FILM] = {"art/ui/film", {14, 14}},
    [UI_MEDAL_1] = {"art/ui/medal-1", {16, 16}},
    [UI_MEDAL_2] = {"art/ui/medal-2", {16, 16}},
    [UI_MEDAL_3] = {"art/ui/medal-3", {16, 16}},
    [UI_STAR] = {"art/ui/star", {12, 12}},
    [UI_GAME_OVER] = {"art/ui/game-over", {271.5f, 53.5f}, .skin_file = "gameover.png"},
    [UI_VICTORY] = {"art/ui/victory", {271.5f, 53.5f}},
    [UI_SIDE_PANEL] = {"art/ui/side-panel", {48, 48}, SLICING_BOTH_WAYS},
    [UI_EAR] = {"art/ui/ear", {26, 17}},
    [UI_BAR_TRACK] = {"art/ui/bar-track", {30, 10}, SLICING_ACROSS},
    [UI_BAR_FILL] = {"art/ui/bar-fill", {24, 7}, SLICING_ACROSS},
    [UI_MEOWSTAR] = {"art/menu/meowstar", {160, 56.25f}},
    [UI_BATTLE] = {"art/menu/battle", {75.25f, 29.5f}},
    [UI_LIFE] = {"art/adventure/icon-life", {22, 22}},
    [UI_LIFE_PEPPER] = {"art/cats/pepper-icon", {22, 22}},
    [UI_LIFE_BISCUIT] = {"art/cats/biscuit-icon", {22, 22}},
    [UI_BOMB] = {"art/adventure/bomb", {22, 22}},
    [UI_FISH] = {"art/adventure/fish", {20, 13.75f}},
    [UI_BONES] = {"art/adventure/pickup-bones", {28, 28}},
    [UI_LASER] = {"art/adventure/pickup-laser", {28, 28}},
    [UI_YARN] = {"art/adventure/pickup-yarn", {28, 28}},
    [UI_MIDBOSS] = {"art/ui/midboss", {20, 20}},

#include "engine/font_pictures.inc"
};

_Static_assert(COUNT_OF(UI_ART) == UI_FIRST_GLYPH + FONT_PICTURE_COUNT,
               "a picture or glyph is missing");

const Sheet UI_SHEET = {UI_ART, COUNT_OF(UI_ART)};

const Font FONT_SMALL = SMALL_FONT_IN(&UI_ART[UI_FIRST_GLYPH]);
const Font FONT_MEDIUM = MEDIUM_FONT_IN(&UI_ART[UI_FIRST_GLYPH]);
const Font FONT_LARGE = LARGE_FONT_IN(&UI_ART[UI_FIRST_GLYPH]);
