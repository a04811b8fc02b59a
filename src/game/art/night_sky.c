#include "game/art/night_sky.h"

static const Picture SKY = {"art/sky/sky", {SCREEN_WIDTH, SCREEN_HEIGHT}, .skin_file = "bg.png"};

const Sheet NIGHT_SKY_SHEET = {&SKY, 1};

Node *night_sky_add(Node *parent, int z, float bottom) {
    Node *sky = sprite_add(parent, z, &SKY, vec2(0, bottom));
    sky->anchor = vec2(0, 0);
    sky->scenery = true;
    return sky;
}
