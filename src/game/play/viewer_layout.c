#include "game/play/viewer_layout.h"

#include "game/ui/side_panel.h"

static const ViewerLayout STRIP = {.panel = {3, 3, 314, 64},
                                   .bar = {20, 52, 280, 0},
                                   .buttons = {24, 22},
                                   .button_pitch = 33,
                                   .speed = {152, 22},
                                   .time = {220, 22},
                                   .back = {294, 22},
                                   .race = {276, 84},
                                   .note = {160, 108},
                                   .stages = {90, 69, 140, 26}};

ViewerLayout viewer_layout(Rect visible, bool field_fills_window) {
    Layout room = layout_of(visible);
    if (!room.wide || field_fills_window) {
        return STRIP;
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
