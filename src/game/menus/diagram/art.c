#include "game/menus/diagram/art.h"

const Picture DEVICE_ART[DEVICE_PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [PICTURE_KEYBOARD] = {"art/controls/keyboard", {60, 60}, SLICING_BOTH_WAYS},
    [PICTURE_KEY] = {"art/controls/key", {27, 27}, SLICING_BOTH_WAYS},
    [PICTURE_MOUSE] = {"art/controls/mouse", {52, 76}},
    [PICTURE_PAD] = {"art/controls/pad", {400, 276}},
    [PICTURE_WELL] = {"art/controls/well", {84, 84}},
    [PICTURE_STICK] = {"art/controls/stick", {52, 52}},
    [PICTURE_BUTTON] = {"art/controls/button", {28, 28}},
    [PICTURE_BUMPER] = {"art/controls/bumper", {84, 34}},
    [PICTURE_TRIGGER] = {"art/controls/trigger", {44, 36}},
    [PICTURE_LEADER] = {"art/controls/leader", {12, 6}},
    [MARK_ARROW] = {"art/controls/arrow", {14, 14}},
    [MARK_CROSS] = {"art/controls/cross", {14, 14}},
    [MARK_CIRCLE] = {"art/controls/circle", {14, 14}},
    [MARK_SQUARE] = {"art/controls/square", {14, 14}},
    [MARK_TRIANGLE] = {"art/controls/triangle", {14, 14}},
    [MARK_PLUS] = {"art/controls/plus", {14, 14}},
    [MARK_MINUS] = {"art/controls/minus", {14, 14}},
    [MARK_MENU] = {"art/controls/menu", {14, 14}},
    [MARK_VIEW] = {"art/controls/view", {14, 14}},
    [MARK_HOME] = {"art/controls/home", {14, 14}},
};

const Sheet DEVICE_SHEET = {DEVICE_ART, DEVICE_PICTURE_COUNT};
