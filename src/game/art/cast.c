#include "game/art/cast.h"

#include <meowstar/action.h>

const Picture CAST_ART[CAST_COUNT] = {
    /* file, {width, height} in points */
    [CAST_CAT_1] = {"art/cast/cat-1", {41.5f, 45}, .skin_file = "catBody1.png"},
    [CAST_CAT_2] = {"art/cast/cat-2", {41.5f, 45}, .skin_file = "catBody2-4.png"},
    [CAST_CAT_3] = {"art/cast/cat-3", {41.5f, 45}, .skin_file = "catBody3.png"},
    [CAST_TAIL] = {"art/cast/cat-tail", {13.5f, 30.25f}, .skin_file = "catTail.png"},
    [CAST_PAW_LEFT] = {"art/cast/cat-paw-left", {9, 8}, .skin_file = "catHand1.png"},
    [CAST_PAW_RIGHT] = {"art/cast/cat-paw-right", {9, 8}, .skin_file = "catHand2.png"},
    [CAST_LIFE] = {"art/cast/life", {26.25f, 28}, .skin_file = "cat.png"},
    [CAST_DOG_1] = {"art/cast/dog-1", {49.5f, 57.5f}, .skin_file = "DrDog1.png"},
    [CAST_DOG_2] = {"art/cast/dog-2", {49.5f, 57.5f}, .skin_file = "DrDog2.png"},
    [CAST_BONE] = {"art/cast/bone", {10.5f, 26}, .skin_file = "YuGuZD.png"},
    [CAST_TUBE] = {"art/cast/tube", {10.5f, 31}, .skin_file = "DrDogZD.png"},
    [CAST_BOOM_1] = {"art/cast/boom-1", {63, 51.5f}, .skin_file = "boom1.png"},
    [CAST_BOOM_2] = {"art/cast/boom-2", {63, 51.5f}, .skin_file = "boom2.png"},
    [CAST_BOOM_3] = {"art/cast/boom-3", {63, 51.5f}, .skin_file = "boom3.png"},
    [CAST_BOOM_4] = {"art/cast/boom-4", {63, 51.5f}, .skin_file = "boom4.png"},
    [CAST_BOOM_5] = {"art/cast/boom-5", {63, 51.5f}, .skin_file = "boom5.png"},
    [CAST_SCORE] = {"art/cast/score", {49, 15.5f}},
    [CAST_DIGIT_0] = {"art/cast/digit-0", {13, 15.5f}},
    [CAST_DIGIT_1] = {"art/cast/digit-1", {13, 15.5f}},
    [CAST_DIGIT_2] = {"art/cast/digit-2", {13, 15.5f}},
    [CAST_DIGIT_3] = {"art/cast/digit-3", {13, 15.5f}},
    [CAST_DIGIT_4] = {"art/cast/digit-4", {13, 15.5f}},
    [CAST_DIGIT_5] = {"art/cast/digit-5", {13, 15.5f}},
    [CAST_DIGIT_6] = {"art/cast/digit-6", {13, 15.5f}},
    [CAST_DIGIT_7] = {"art/cast/digit-7", {13, 15.5f}},
    [CAST_DIGIT_8] = {"art/cast/digit-8", {13, 15.5f}},
    [CAST_DIGIT_9] = {"art/cast/digit-9", {13, 15.5f}},
};

const Sheet CAST_SHEET = {CAST_ART, CAST_COUNT};

const Picture *const BOOM_FRAMES[BOOM_FRAME_COUNT] = {
    &CAST_ART[CAST_BOOM_1], &CAST_ART[CAST_BOOM_2], &CAST_ART[CAST_BOOM_3], &CAST_ART[CAST_BOOM_4],
    &CAST_ART[CAST_BOOM_5]};

const Picture *const DIGIT_PICTURES[10] = {&CAST_ART[CAST_DIGIT_0], &CAST_ART[CAST_DIGIT_1],
                                           &CAST_ART[CAST_DIGIT_2], &CAST_ART[CAST_DIGIT_3],
                                           &CAST_ART[CAST_DIGIT_4], &CAST_ART[CAST_DIGIT_5],
                                           &CAST_ART[CAST_DIGIT_6], &CAST_ART[CAST_DIGIT_7],
                                           &CAST_ART[CAST_DIGIT_8], &CAST_ART[CAST_DIGIT_9]};

static const Picture *const BODY_FRAMES[] = {&CAST_ART[CAST_CAT_1], &CAST_ART[CAST_CAT_2],
                                             &CAST_ART[CAST_CAT_3], &CAST_ART[CAST_CAT_2]};

CatFigure cat_figure_add(Node *parent, int z, Vec2 position) {
    CatFigure cat = {.node = node_add(parent, z)};
    cat.node->position = position;

    cat.left_paw = sprite_add(cat.node, 0, &CAST_ART[CAST_PAW_LEFT], vec2(-9, -10));
    cat.left_paw->anchor = vec2(1, 0.5f);
    cat.right_paw = sprite_add(cat.node, 0, &CAST_ART[CAST_PAW_RIGHT], vec2(9, -10));
    cat.right_paw->anchor = vec2(0, 0.5f);

    cat.body = sprite_add(cat.node, 0, BODY_FRAMES[0], vec2(0, 0));
    node_run(cat.body, REPEAT_FOREVER(ANIMATE(BODY_FRAMES, 4, CAST_FRAME_SECONDS)));

    cat.tail = sprite_add(cat.node, 0, &CAST_ART[CAST_TAIL], vec2(-2.5f, -14.5f));
    cat.tail->anchor = vec2(0.5f, 1);
    cat.tail->rotation = 20;
    node_run(cat.tail, REPEAT_FOREVER(SEQUENCE(ROTATE_BY(0.5f, -40), ROTATE_BY(0.5f, 40))));
    return cat;
}

void cat_figure_lean(const CatFigure *cat, int side) {
    cat->left_paw->scale.y = side < 0 ? -1 : 1;
    cat->right_paw->scale.y = side > 0 ? -1 : 1;
}
