#include "game/play/viewer_layout.h"

#include "game/ui/side_panel.h"

static const ViewerLayout STRIP = {.panel = {1, 1, 318, 70},
                                   .bar = {24, 52, 272, 0},
                                   .buttons = {26, 24},
                                   .button_pitch = 33,
                                   .speed = {154, 24},
                                   .time = {222, 24},
                                   .back = {294, 24},
                                   .race = {276, 88},
                                   .note = {160, 112},
                                   .stages = {90, 73, 140, 26}};

static const ViewerLayout LONG_STRIP = {.panel = {-80, 3, 480, 70},
                                        .bar = {-56, 54, 432, 0},
                                        .buttons = {-52, 26},
                                        .button_pitch = 36,
                                        .speed = {88, 26},
                                        .time = {186, 26},
                                        .back = {374, 26},
                                        .race = {310, 26},
                                        .note = {160, 86}};

ViewerLayout viewer_layout(Rect visible, bool field_fills_window) {
    Layout room = layout_of(visible);
    if (!room.wide) {
        return STRIP;
    }
    if (field_fills_window) {
        return LONG_STRIP;
    }
    Column column = column_in(room.left, 0);
    Rect panel = {column.left, 22, column.width, 210};
    Rect inside = rect_inset(panel, 10, 0);
    float middle = rect_centre(panel).x;
    float pitch = fminf(inside.width / 4, 40);
    return (ViewerLayout){.beside = true,
                          .panel = panel,
                          .back = {inside.x + inside.width - 13, 208},
                          .time = {middle, 178},
                          .bar = {inside.x + 9, 155, inside.width - 18, 0},
                          .buttons = {middle - 1.5f * pitch, 116},
                          .button_pitch = pitch,
                          .speed = {middle + 1.5f * pitch, 93},
                          .stages = {inside.x, 52, inside.width, 26},
                          .race = {middle, 65},
                          .note = {middle, 39}};
}
