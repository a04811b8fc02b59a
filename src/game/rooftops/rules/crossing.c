#include "game/rooftops/rules/crossing.h"

#include "engine/memory.h"

/* The window in which a press clears a crossing, in ticks. Coyote time adds to it. */
#define FIRST_WINDOW 32.0f
#define LAST_WINDOW 8.0f
#define WINDOW_VARIETY 4.0f
#define GLIDE_ALLOWANCE 17.0f /* a glide has a second press to get right */

/* A gap that would take this long to run is beyond any jump. */
#define UNJUMPABLE_TICKS 58.0f

/* Points. */
#define HARDEST_DISTANCE 60000.0
#define NARROWEST_GAP 52.0f
#define WIDEST_GAP 232.0f /* from the edge of a roof, the next one is always in sight */
#define LOWEST_WALL 20.0f
#define HIGHEST_RISE 68.0f
#define DEEPEST_DROP 64.0f
#define LEDGE_RISE 6.0f
#define EASING_STEP 2.0f

static const CrossingKind MIX[] = {CROSSING_GAP,  CROSSING_GAP,   CROSSING_GAP,   CROSSING_GAP,
                                   CROSSING_GAP,  CROSSING_GAP,   CROSSING_GAP,   CROSSING_WALL,
                                   CROSSING_WALL, CROSSING_GLIDE, CROSSING_GLIDE, CROSSING_LEDGE};

float crossing_difficulty(double distance) {
    return (float)fmin(distance / HARDEST_DISTANCE, 1);
}

static CrossingKind choose_kind(Random *random, Site site) {
    if (site.number <= FIRST_GLIDE) {
        return site.number == FIRST_GLIDE ? CROSSING_GLIDE : CROSSING_GAP;
    }
    CrossingKind kind = MIX[random_below(random, COUNT_OF(MIX))];
    bool climbs = kind == CROSSING_WALL || kind == CROSSING_LEDGE;
    bool is_too_high = climbs && site.roof + HIGHEST_RISE > HIGHEST_ROOF;
    return is_too_high || kind == site.previous ? CROSSING_GAP : kind;
}

static float reach(const Arc *arc, float rise) {
    return arc->points[arc_last_above(arc, rise)].x;
}

/* Returns the hardest crossing of its kind, which is then made easier until the window fits. */
static Crossing propose(Random *random, CrossingKind kind, Site site) {
    float headroom = fminf(HIGHEST_ROOF - site.roof, HIGHEST_RISE);
    float depth = fminf(site.roof - LOWEST_ROOF, DEEPEST_DROP);
    Crossing crossing = {.kind = kind};
    switch (kind) {
    case CROSSING_GAP:
        crossing.gap = WIDEST_GAP;
        crossing.rise = site.number == 0 ? 0 : floorf(random_between(random, -depth, headroom));
        break;
    case CROSSING_WALL:
        crossing.rise = floorf(random_between(random, 2 * LOWEST_WALL, HIGHEST_RISE));
        break;
    case CROSSING_LEDGE:
        crossing.rise = LEDGE_RISE;
        break;
    case CROSSING_GLIDE:
        crossing.gap = WIDEST_GAP;
        crossing.rise = floorf(random_between(random, 0, headroom));
        break;
    }
    return crossing;
}

/* Finds the window for take-off. A jump before it lands short. After it, the cat has no roof under
 * it, or hits the wall on the way up. */
static void measure(Crossing *crossing, const Arc *arc, float speed) {
    float touching = crossing->gap - CAT_WIDTH / 2;
    float climb = arc->points[arc_first_above(arc, crossing->rise)].x;
    crossing->earliest = touching - reach(arc, crossing->rise);
    crossing->latest = fminf(CAT_WIDTH / 2, touching - climb);
    float overrun = speed * (CAT_GRACE_TICKS + 1);
    crossing->furthest_landing =
        crossing->latest + overrun + reach(arc, crossing->rise) - crossing->gap;
}

/* Makes the crossing one step easier. Returns false if it cannot. */
static bool make_easier(Crossing *crossing, float speed) {
    bool glides = crossing->kind == CROSSING_GLIDE;
    if (crossing->gap > (glides ? UNJUMPABLE_TICKS * speed : NARROWEST_GAP)) {
        crossing->gap -= EASING_STEP;
        return true;
    }
    if (crossing->rise > (crossing->gap > 0 ? EASING_STEP : LOWEST_WALL)) {
        crossing->rise -= EASING_STEP;
        return true;
    }
    return false;
}

Crossing crossing_choose(Random *random, Site site, Arc *arc) {
    float speed = roof_cat_speed_after(site.distance);
    float window = float_lerp(FIRST_WINDOW, LAST_WINDOW, crossing_difficulty(site.distance));
    window += random_between(random, 0, WINDOW_VARIETY);

    Crossing crossing = propose(random, choose_kind(random, site), site);
    bool glides = crossing.kind == CROSSING_GLIDE;
    window += glides ? GLIDE_ALLOWANCE : 0;
    arc_trace(arc, speed, glides);
    do {
        measure(&crossing, arc, speed);
    } while (crossing.latest - crossing.earliest < window * speed && make_easier(&crossing, speed));
    return crossing;
}
