#include "game/adventure/view/hit_areas.h"

#include "game/ui/shapes.h"

static void draw_shape(DrawList *list, Shape shape, Color color) {
    if (shape.radius > 0) {
        draw_circle_outline(list, (Circle){shape.centre, shape.radius}, color);
        return;
    }
    Vec2 along = vec2_scale(shape.axis, shape.half_size.y);
    Vec2 across = vec2_scale(vec2(shape.axis.y, -shape.axis.x), shape.half_size.x);
    const Vec2 to_corner[] = {vec2_add(along, across), vec2_subtract(along, across)};
    for (int i = 0; i < 4; i++) {
        Vec2 from = vec2_advance(shape.centre, to_corner[0], i < 2 ? 1 : -1);
        Vec2 to = vec2_advance(shape.centre, to_corner[1], i % 2 ? 1 : -1);
        draw_line(list, from, to, 1, color);
    }
}

void hit_areas_draw(const Battle *battle, DrawList *list) {
    for (int i = 0; i < battle->enemies.slots_used; i++) {
        const Enemy *enemy = &battle->enemies.all[i];
        if (enemy->kind && enemy->body != BODY_GHOST) {
            draw_shape(list, enemy_shape(enemy), COLOR_HIT_OTHER);
        }
        if (enemy_is_harmful(enemy)) {
            draw_shape(list, enemy_harmful_shape(enemy), COLOR_HIT_DANGER);
        }
    }
    for (int i = 0; i < battle->shots.count; i++) {
        draw_shape(list, shape_from_circle((Circle){battle->shots.all[i].position, SHOT_RADIUS}),
                   COLOR_HIT_OTHER);
    }
    for (int i = 0; i < battle->beams.count; i++) {
        const Beam *beam = &battle->beams.all[i];
        draw_shape(list, beam_shape(beam), beam_burns(beam) ? COLOR_HIT_DANGER : COLOR_HIT_OTHER);
    }
    for (int i = 0; i < battle->bullets.count; i++) {
        const Bullet *bullet = &battle->bullets.all[i];
        draw_shape(list, shape_from_circle(bullet_circle(bullet)), COLOR_HIT_DANGER);
    }
    for (int i = 0; i < battle->cats.count; i++) {
        const Cat *cat = &battle->cats.all[i];
        if (cat->laser.age) {
            draw_shape(list, shape_from_ray(laser_ray(cat), cat->laser.width), COLOR_HIT_OTHER);
        }
        draw_shape(list, shape_from_circle((Circle){cat->position, CAT_RADIUS}), COLOR_HIT_PLAYER);
    }
}
