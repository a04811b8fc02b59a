#include "game/adventure/view/surround.h"

#include "save/formats/modes.h"

static const Picture VIEWS[ADVENTURE_STAGES] = {
    /* file, {width, height} in points */
    {"art/surround/harbour", {420, 480}}, {"art/surround/storm", {420, 480}},
    {"art/surround/factory", {420, 480}}, {"art/surround/orbit", {420, 480}},
    {"art/surround/lab", {420, 480}},
};

static const Sheet SHEETS[ADVENTURE_STAGES] = {
    {&VIEWS[0], 1}, {&VIEWS[1], 1}, {&VIEWS[2], 1}, {&VIEWS[3], 1}, {&VIEWS[4], 1}};

const Sheet *surround_sheet(int stage) {
    return &SHEETS[stage - 1];
}

/* The picture's right end stands left of the field and its left end right of it, so the two sides
 * differ and nothing is drawn under the field. A window wider than 21:9 gets mirrored copies. */
void surround_draw(DrawList *list, int stage) {
    const Picture *view = &VIEWS[stage - 1];
    for (int copy = 0; (float)copy * view->size.x < -list->visible.x; copy++) {
        float reach = SCREEN_WIDTH / 2 + ((float)copy + 0.5f) * view->size.x;
        for (int side = -1; side <= 1; side += 2) {
            Quad quad =
                quad_of(view, vec2(SCREEN_WIDTH / 2 + (float)side * reach, SCREEN_HEIGHT / 2));
            quad.size.x *= copy % 2 ? -1 : 1;
            draw_quad(list, quad);
        }
    }
}
