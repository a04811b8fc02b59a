#include "game/rooftops/rules/touch.h"

#include "engine/maths.h"

/* Points a tick. */
#define DOG_BOUNCE_SPEED 7.0f
#define UPDRAUGHT_LIFT 0.6f
#define MAX_UPDRAUGHT_SPEED 3.4f
#define MAX_HOOKING_SPEED 2.0f /* upward: a cat that is still rising passes the line */

/* Points. */
#define STOMP_DEPTH 12.0f /* feet this far below a thing's top still come down on it */
#define HOOK_RADIUS 14.0f

static Touch bounce(RoofCat *cat, Rect area, float speed) {
    cat->body.y = area.y + area.height + CAT_HEIGHT;
    cat->body.vy = speed;
    cat->body.state = RUNNER_FALLING;
    cat->body.gliding = false;
    cat->glide_ticks = cat->thrust_ticks = cat->coyote_ticks = cat->jump_buffer_ticks = 0;
    return TOUCH_BOUNCE;
}

static Touch end_run(RoofCat *cat) {
    cat->body.state = RUNNER_DYING;
    return TOUCH_FATAL;
}

static Touch meet_dog_or_crate(RoofCat *cat, const Thing *thing, Rect area, bool from_above) {
    if (thing->touched_tick > 0) {
        return TOUCH_NONE;
    }
    if (from_above) {
        return bounce(cat, area, DOG_BOUNCE_SPEED);
    }
    if (cat->catnip_ticks > 0) {
        return TOUCH_BOWL_OVER;
    }
    if (thing->kind == THING_DOG) {
        return end_run(cat);
    }
    cat->stumble_ticks = CAT_STUMBLE_TICKS;
    return TOUCH_STUMBLE;
}

/* Warm air also gives the umbrella its two seconds afresh. */
static Touch ride_updraught(RoofCat *cat) {
    if (!cat->body.gliding) {
        return TOUCH_NONE;
    }
    cat->body.vy = float_min(cat->body.vy + UPDRAUGHT_LIFT, MAX_UPDRAUGHT_SPEED);
    cat->glide_ticks = 1;
    return TOUCH_LIFT;
}

static Touch hang_from_line(RoofCat *cat, Rect area, bool was_sliding, float feet_before) {
    Vec2 hook = vec2(roof_cat_street_x(cat), cat->body.y + CAT_REACH);
    if (hook.x < area.x || hook.x > area.x + area.width) {
        return TOUCH_NONE;
    }
    Vec2 along = vec2(area.width, -area.height);
    if (!was_sliding) {
        float length = vec2_length(along);
        Ray ray = {vec2(area.x, area.y + area.height), vec2_scale(along, 1 / length), length};
        Shape line = shape_from_ray(ray, 0);
        Circle before = {vec2(hook.x, feet_before + CAT_HEIGHT + CAT_REACH), HOOK_RADIUS};
        if (cat->body.vy > MAX_HOOKING_SPEED || !swept_circle_meets_shape(before, hook, &line)) {
            return TOUCH_NONE;
        }
    }
    float slope = along.y / along.x;
    cat->body.y = area.y + area.height + slope * (hook.x - area.x) - CAT_REACH;
    cat->body.vy = slope * cat->body.vx;
    cat->body.gliding = false;
    cat->glide_ticks = cat->thrust_ticks = 0;
    cat->sliding = true;
    return was_sliding ? TOUCH_NONE : TOUCH_HOOK;
}

static Touch meet(RoofCat *cat, const Thing *thing, Rect area, float feet_before) {
    /* The box is stretched over the tick's fall, so that nothing thin is fallen through. */
    Rect box = roof_cat_box(cat);
    box.height += float_max(feet_before - box.y, 0);
    if (!rects_meet(box, area)) {
        return TOUCH_NONE;
    }
    bool from_above = box.y < feet_before && feet_before >= area.y + area.height - STOMP_DEPTH;
    switch (thing->kind) {
    case THING_DOG:
    case THING_CRATE:
        return meet_dog_or_crate(cat, thing, area, from_above);
    case THING_SIGNAL:
    case THING_BRIDGE:
        return thing->touched_tick > 0 ? TOUCH_NONE : end_run(cat);
    case THING_AWNING:
        return from_above ? bounce(cat, area, AWNING_BOUNCE_SPEED) : TOUCH_NONE;
    case THING_UPDRAUGHT:
        return ride_updraught(cat);
    default:
        return TOUCH_NONE;
    }
}

void touch_things(RoofCat *cat, Stretch street, float feet_before, CatEvents *events) {
    bool was_sliding = cat->sliding;
    cat->sliding = false;
    for (const Block *block = street.blocks; block < street.blocks + street.count; block++) {
        for (int i = 0; i < block->thing_count && events->touch == TOUCH_NONE; i++) {
            const Thing *thing = &block->things[i];
            Rect area = block_thing_area(block, thing, roof_cat_street_x(cat));
            events->touch = thing->kind == THING_LINE
                                ? hang_from_line(cat, area, was_sliding, feet_before)
                                : meet(cat, thing, area, feet_before);
            events->block = block->number;
            events->thing = i;
        }
    }
}
