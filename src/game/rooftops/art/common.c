#include "game/rooftops/art/common.h"

const Picture ROOF_ART[ROOF_PICTURE_COUNT] = {
    /* file, {width, height} in points */
    [ROOF_DUST] = {"art/rooftops/dust", {16, 14}},
    [ROOF_STAR] = {"art/rooftops/star", {14, 14}},
    [ROOF_TWINKLE] = {"art/rooftops/twinkle", {10, 10}},
    [ROOF_IMPACT] = {"art/rooftops/impact", {56, 56}},
    [ROOF_FISH] = {"art/rooftops/fish", {22, 16}},
    [ROOF_POINTER] = {"art/rooftops/pointer", {18, 20}},
    [ROOF_BEST] = {"art/rooftops/best", {44, 40}},
    [ROOF_POLE] = {"art/rooftops/pole", {4, 16}},
    [ROOF_MOON] = {"art/rooftops/moon", {120, 120}},
    [ROOF_SUN] = {"art/rooftops/sun", {150, 150}},
    [ROOF_CLOUD] = {"art/rooftops/cloud", {132, 44}},
    [ROOF_DOG_1] = {"art/rooftops/things/dog-1", {52, 42}},
    [ROOF_DOG_2] = {"art/rooftops/things/dog-2", {52, 42}},
    [ROOF_DOG_BARK] = {"art/rooftops/things/dog-bark", {52, 42}},
    [ROOF_DOG_FLAT] = {"art/rooftops/things/dog-flat", {52, 42}},
    [ROOF_CRATE] = {"art/rooftops/things/crate", {28, 28}},
    [ROOF_SPLINTER] = {"art/rooftops/things/splinter", {16, 8}},
    [ROOF_PIGEON] = {"art/rooftops/things/pigeon", {24, 22}},
    [ROOF_PIGEON_UP] = {"art/rooftops/things/pigeon-up", {24, 22}},
    [ROOF_PIGEON_DOWN] = {"art/rooftops/things/pigeon-down", {24, 22}},
    [ROOF_FEATHER] = {"art/rooftops/things/feather", {12, 8}},
    [ROOF_SIGNAL] = {"art/rooftops/things/signal", {36, 66}},
    [ROOF_POST] = {"art/rooftops/things/post", {8, 16}},
    [ROOF_TIMBER] = {"art/rooftops/things/timber", {8, 16}},
    [ROOF_BRIDGE] = {"art/rooftops/things/bridge", {180, 68}},
    [ROOF_AWNING] = {"art/rooftops/things/awning", {32, 26}},
    [ROOF_CART] = {"art/rooftops/things/cart", {96, 50}},
    [ROOF_STACK] = {"art/rooftops/things/stack", {96, 96}},
    [ROOF_WARMTH] = {"art/rooftops/things/warmth", {48, 64}},
    [ROOF_SWIRL] = {"art/rooftops/things/swirl", {20, 34}},
    [ROOF_ROPE] = {"art/rooftops/things/rope", {16, 4}},
    [ROOF_SHIRT] = {"art/rooftops/things/shirt", {28, 28}},
    [ROOF_SOCKS] = {"art/rooftops/things/socks", {28, 28}},
    [ROOF_SHORTS] = {"art/rooftops/things/shorts", {28, 28}},
    [ROOF_PLANK] = {"art/rooftops/things/plank", {36, 10}, SLICING_ACROSS},
    [ROOF_GIRDER] = {"art/rooftops/things/girder", {32, 20}},
    [ROOF_HOOK] = {"art/rooftops/things/hook", {20, 26}},
    [ROOF_MARK] = {"art/rooftops/things/mark", {48, 10}, SLICING_ACROSS},
    [ROOF_PAW] = {"art/rooftops/things/paw", {14, 13}},
    [ROOF_GLOW] = {"art/rooftops/things/glow", {56, 56}},
    [ROOF_MAGNET] = {"art/rooftops/things/magnet", {28, 28}},
    [ROOF_CATNIP] = {"art/rooftops/things/catnip", {28, 28}},
    [ROOF_BALLOON] = {"art/rooftops/things/balloon", {28, 44}},
    [ROOF_SIGN] = {"art/rooftops/things/sign", {72, 40}, SLICING_BOTH_WAYS},
    [ROOF_VIADUCT] = {"art/rooftops/things/viaduct", {96, 52}},
    [ROOF_WATER] = {"art/rooftops/things/water", {64, 22}},
    [ROOF_WHITE] = {"art/ui/white", {4, 4}},
    [ROOF_SEASIDE] = {"art/rooftops/umbrellas/seaside", {56, 52}},
    [ROOF_LADYBIRD] = {"art/rooftops/umbrellas/ladybird", {56, 52}},
    [ROOF_MELON] = {"art/rooftops/umbrellas/melon", {56, 52}},
    [ROOF_PAPER] = {"art/rooftops/umbrellas/paper", {56, 52}},
    [ROOF_FROG] = {"art/rooftops/umbrellas/frog", {56, 52}},
    [ROOF_RAINBOW] = {"art/rooftops/umbrellas/rainbow", {56, 52}},
    [ROOF_STARRY] = {"art/rooftops/umbrellas/starry", {56, 52}},
    [ROOF_GOLDEN] = {"art/rooftops/umbrellas/golden", {56, 52}},
};

const Sheet ROOF_SHEET = {ROOF_ART, ROOF_PICTURE_COUNT};

void draw_standing(DrawList *list, const Picture *picture, Vec2 foot) {
    draw_quad(list, quad_of(picture, vec2(foot.x, foot.y + picture->size.y / 2)));
}

void draw_stretched(DrawList *list, const Picture *picture, Rect place, Color color) {
    Quad quad = quad_of(picture, rect_centre(place));
    quad.size = vec2(place.width, place.height);
    quad.color = color;
    draw_quad(list, quad);
}

void draw_tiled(DrawList *list, const Picture *picture, Rect place) {
    int count = (int)fmaxf(roundf(place.width / picture->size.x), 1);
    place.width /= (float)count;
    for (int i = 0; i < count; i++) {
        draw_stretched(list, picture, place, COLOR_WHITE);
        place.x += place.width;
    }
}
