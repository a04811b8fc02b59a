#include <meowstar/collision.h>

bool rect_holds_point(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

bool rects_meet(Rect a, Rect b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

bool boxes_overlap(Box a, Box b) {
    return fabsf(a.centre.x - b.centre.x) < a.half_size.x + b.half_size.x &&
           fabsf(a.centre.y - b.centre.y) < a.half_size.y + b.half_size.y;
}

static bool within_reach(Vec2 a, Vec2 b, float reach) {
    Vec2 gap = vec2_subtract(a, b);
    return gap.x * gap.x + gap.y * gap.y <= reach * reach;
}

bool circles_meet(Circle a, Circle b) {
    return within_reach(a.centre, b.centre, a.radius + b.radius);
}

bool circle_meets_rect(Circle circle, Rect rect) {
    Vec2 nearest = vec2(float_clamp(circle.centre.x, rect.x, rect.x + rect.width),
                        float_clamp(circle.centre.y, rect.y, rect.y + rect.height));
    return within_reach(circle.centre, nearest, circle.radius);
}
