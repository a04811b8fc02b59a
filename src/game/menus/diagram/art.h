/* The pieces that the keyboard, the mouse and the pads are drawn from. */
#ifndef GAME_MENUS_DIAGRAM_ART_H
#define GAME_MENUS_DIAGRAM_ART_H

#include <meowstar/picture.h>

typedef enum DevicePicture {
    PICTURE_KEYBOARD,
    PICTURE_KEY,
    PICTURE_MOUSE,
    PICTURE_PAD,
    PICTURE_WELL,
    PICTURE_STICK,
    PICTURE_BUTTON,
    PICTURE_BUMPER,
    PICTURE_TRIGGER,
    PICTURE_LEADER,
    MARK_ARROW,
    MARK_CROSS,
    MARK_CIRCLE,
    MARK_SQUARE,
    MARK_TRIANGLE,
    MARK_PLUS,
    MARK_MINUS,
    MARK_MENU,
    MARK_VIEW,
    MARK_HOME,
    DEVICE_PICTURE_COUNT
} DevicePicture;

extern const Picture DEVICE_ART[DEVICE_PICTURE_COUNT];
extern const Sheet DEVICE_SHEET;

#endif
