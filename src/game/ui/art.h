/* The font and the pictures of the interface. They are one sheet, which is always loaded, so that
 * a panel and its text are one draw call. */
#ifndef GAME_UI_ART_H
#define GAME_UI_ART_H

#include <meowstar/label.h>

typedef enum UiPicture {
    UI_WHITE,
    UI_PANEL,
    UI_BUTTON,
    UI_BUTTON_PRESSED,
    UI_ROW,
    UI_CAPTION,
    UI_FOCUS,
    UI_FRAME,
    UI_KEY,
    UI_PAW,
    UI_ARROW,
    UI_PIP_ON,
    UI_PIP_OFF,
    UI_TICK_ON,
    UI_TICK_OFF,
    UI_PAUSE,
    UI_PAUSE_PRESSED,
    UI_PLAY,
    UI_PLAY_PRESSED,
    UI_FASTER,
    UI_FASTER_PRESSED,
    UI_REWIND,
    UI_REWIND_PRESSED,
    UI_FORWARD,
    UI_FORWARD_PRESSED,
    UI_OPTIONS,
    UI_OPTIONS_PRESSED,
    UI_RECORDS,
    UI_RECORDS_PRESSED,
    UI_BACK,
    UI_BACK_PRESSED,
    UI_BACK_TO_MENU,
    UI_BACK_TO_MENU_PRESSED,
    UI_SNAIL,
    UI_FILM,
    UI_MEDAL_1,
    UI_MEDAL_2,
    UI_MEDAL_3,
    UI_STAR,
    UI_GAME_OVER,
    UI_VICTORY,
    UI_SIDE_PANEL,
    UI_EAR,
    UI_BAR_TRACK,
    UI_BAR_FILL,
    UI_MEOWSTAR,
    UI_BATTLE,
    UI_LIFE,
    UI_LIFE_PEPPER,
    UI_LIFE_BISCUIT,
    UI_BOMB,
    UI_FISH,
    UI_BONES,
    UI_LASER,
    UI_YARN,
    UI_MIDBOSS,
    UI_FIRST_GLYPH /* the glyphs of the three fonts come last */
} UiPicture;

extern const Picture UI_ART[];
extern const Sheet UI_SHEET;

/* The engine's font, with lines 14, 20 and 32 points high. */
extern const Font FONT_SMALL, FONT_MEDIUM, FONT_LARGE;

#define COLOR_GOLD ((Color){255, 200, 0, 255})
#define COLOR_MUTED ((Color){186, 196, 240, 255})

#endif
