#include "layout.h"

#include <stdbool.h>

#define HEADER_HEIGHT 40.0f
#define TOOLS_HEIGHT 34.0f
#define LINE_HEIGHT 72.0f
#define TRAY_WIDTH 220.0f
#define TRAY_HEIGHT 156.0f
#define MARGIN 4.0f

static Rect cut_top(Rect *rest, float height) {
    rest->height -= height;
    return (Rect){rest->x, rest->y + rest->height, rest->width, height};
}

static Rect cut_bottom(Rect *rest, float height) {
    Rect part = {rest->x, rest->y, rest->width, height};
    rest->y += height;
    rest->height -= height;
    return part;
}

static Rect cut_right(Rect *rest, float width) {
    rest->width -= width;
    return (Rect){rest->x + rest->width, rest->y, width, rest->height};
}

static Rect inset(Rect rect, float by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

Layout layout_for(Rect window) {
    bool tall = window.height > window.width;
    Layout layout;
    Rect rest = window;
    layout.header = cut_top(&rest, HEADER_HEIGHT);
    layout.tray = tall ? cut_bottom(&rest, TRAY_HEIGHT) : cut_right(&rest, TRAY_WIDTH);
    layout.line = cut_bottom(&rest, LINE_HEIGHT);
    layout.tools = cut_bottom(&rest, TOOLS_HEIGHT);
    layout.board = rest;

    Rect cards = inset(layout.tray, MARGIN / 2);
    Vec2 third = vec2(cards.width / 3, cards.height / 3);
    Rect *in_order[] = {&layout.answer, &layout.figures[0], &layout.figures[1]};
    for (int i = 0; i < 3; i++) {
        Rect card = tall ? cut_right(&cards, third.x) : cut_top(&cards, third.y);
        *in_order[tall ? 2 - i : i] = inset(card, MARGIN / 2);
    }
    return layout;
}
