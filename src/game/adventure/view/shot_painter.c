#include "game/adventure/view/painters.h"

#include "game/adventure/view/art.h"

static const int PICTURES[WEAPON_COUNT] = {
    [WEAPON_BONES] = ART_SHOT_BONE,
    [WEAPON_LASER] = ART_SHOT_LASER,
    [WEAPON_YARN] = ART_SHOT_YARN,
};

static void draw_shot(DrawList *list, const Shot *shot, float blend) {
    Quad quad = quad_of(&ADVENTURE_ART[PICTURES[shot->weapon]],
                        vec2_lerp(shot->previous, shot->position, blend));
    quad.rotation = heading_between(shot->velocity, vec2(0, 0));
    quad.color.opacity = 190;
    if (shot->weapon == WEAPON_YARN) {
        quad.rotation = 25 * (float)shot->age;
    }
    draw_quad(list, quad);
}

void paint_shots(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    Shape beam = shape_from_ray(laser_ray(&battle->cat), battle->cat.laser.width);
    draw_quad(list, (Quad){&ADVENTURE_ART[ART_SHOT_LASER], beam.centre,
                           vec2_scale(beam.half_size, 2), 0, COLOR_WHITE});
    for (int i = 0; i < battle->shots.count; i++) {
        draw_shot(list, &battle->shots.all[i], battle_blend(battle, list));
    }
}
