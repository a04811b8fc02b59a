#include "game/ui/art.h"

#include "engine/memory.h"
#include "game/ui/glyphs.h"

#define GLYPH_HEIGHT 32.0f
#define GLYPH_OVERLAP 4.0f
#define SMALL (14 / GLYPH_HEIGHT)
#define MEDIUM (20 / GLYPH_HEIGHT)

#define GLYPH_AT(scale, name, width) {"font/" name, {(width) * (scale), GLYPH_HEIGHT * (scale)}},
#define SMALL_GLYPH(name, width) GLYPH_AT(SMALL, name, width)
#define MEDIUM_GLYPH(name, width) GLYPH_AT(MEDIUM, name, width)
#define LARGE_GLYPH(name, width) GLYPH_AT(1, name, width)

const Picture UI_ART[] = {
    [UI_WHITE] = {"art/ui/white", {4, 4}},
    [UI_PANEL] = {"art/ui/panel", {60, 60}, SLICING_BOTH_WAYS},
    [UI_BUTTON] = {"art/ui/button", {73.5f, 24.5f}, SLICING_ACROSS},
    [UI_BUTTON_PRESSED] = {"art/ui/button-pressed", {73.5f, 24.5f}, SLICING_ACROSS},
    [UI_ROW] = {"art/ui/row", {24, 24}, SLICING_BOTH_WAYS},
    [UI_CAPTION] = {"art/ui/caption", {24, 24}, SLICING_BOTH_WAYS},
    [UI_FOCUS] = {"art/ui/focus", {30, 30}, SLICING_BOTH_WAYS},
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
    [UI_FIRST_GLYPH] = GLYPHS(SMALL_GLYPH) GLYPHS(MEDIUM_GLYPH) GLYPHS(LARGE_GLYPH)};

const Sheet UI_SHEET = {UI_ART, COUNT_OF(UI_ART)};

static const KerningPair KERNING[] = {KERNING_PAIRS};

#define FONT(index, scale)                                                                         \
    {                                                                                              \
        &UI_ART[UI_FIRST_GLYPH + (index)*FONT_GLYPH_COUNT], scale, GLYPH_OVERLAP, KERNING,         \
            COUNT_OF(KERNING)                                                                      \
    }

const Font FONT_SMALL = FONT(0, SMALL);
const Font FONT_MEDIUM = FONT(1, MEDIUM);
const Font FONT_LARGE = FONT(2, 1);
