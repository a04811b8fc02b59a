#include "game/rooftops/rules/course.h"

#include <meowstar/collision.h>
#include <string.h>

/* Points. */
#define FIRST_LEFT (-3 * BAY_WIDTH)
#define FIRST_WIDTH (20 * BAY_WIDTH)
#define FIRST_ROOF 176.0f
#define KEPT_BEHIND 128.0f /* the view slides back after a crash */
#define FISH_RADIUS 13.0f

/* Ticks of roof between the furthest landing and the last moment for the next jump. */
#define FIRST_REST_TICKS 32.0f
#define LAST_REST_TICKS 12.0f
#define REST_VARIETY_TICKS 22.0f
#define READING_TICKS 60.0f /* added before the first glide, to read its prompt */

enum { BLOCKS_FOR_EACH_WITHOUT_FISH = 4, FISH_IN_A_JUMP = 3 };

/* Fish lie along the arc of a well-timed jump, so chasing them teaches the timing. */
static void lay_fish(Block *block, float roof, const Arc *arc) {
    const Crossing *crossing = &block->crossing;
    int ticks = arc_last_above(arc, crossing->rise);
    Vec2 take_off = vec2(crossing_best_take_off(crossing), roof + CAT_HEIGHT / 2);
    block->fish_count = crossing->kind == CROSSING_GLIDE ? MAX_FISH : FISH_IN_A_JUMP;
    for (int i = 0; i < block->fish_count; i++) {
        int tick = ticks * (i + 1) / (block->fish_count + 1);
        block->fish[i].position = vec2_add(take_off, arc->points[tick]);
    }
}

/* Chooses the crossing and the fish after a house whose left edge and roof are set. */
static void plan_block(Course *course, int index, int number, CrossingKind previous) {
    const House *house = &course->houses[index];
    Block *block = &course->blocks[index];
    Site site = {.number = number,
                 .distance = (double)course->origin + (double)house_right(house),
                 .roof = house->roof,
                 .previous = previous};
    Arc arc;
    *block = (Block){.number = number, .art_seed = random_next(&course->random)};
    block->crossing = crossing_choose(&course->random, site, &arc);
    /* The far side of a glide may be out of sight at take-off, so its fish always show the way. */
    if (block->crossing.kind == CROSSING_GLIDE ||
        random_below(&course->random, BLOCKS_FOR_EACH_WITHOUT_FISH) > 0) {
        lay_fish(block, house->roof, &arc);
    }
}

static void build(Course *course, int index) {
    const House *before = &course->houses[index - 1];
    const Block *approach = &course->blocks[index - 1];
    House *house = &course->houses[index];
    *house = (House){.left = house_right(before) + approach->crossing.gap,
                     .width = approach->crossing.furthest_landing,
                     .roof = before->roof + approach->crossing.rise};
    plan_block(course, index, approach->number + 1, approach->crossing.kind);

    double distance = (double)course->origin + (double)house->left;
    float rest_ticks = float_lerp(FIRST_REST_TICKS, LAST_REST_TICKS, crossing_difficulty(distance));
    rest_ticks += random_between(&course->random, 0, REST_VARIETY_TICKS);
    rest_ticks += course->blocks[index].number == FIRST_GLIDE ? READING_TICKS : 0;
    float run_up =
        rest_ticks * roof_cat_speed_after(distance) - course->blocks[index].crossing.latest;
    house->width = ceilf((house->width + run_up) / BAY_WIDTH) * BAY_WIDTH;
}

void course_init(Course *course, uint32_t seed) {
    *course = (Course){.random = {seed},
                       .houses = {{.left = FIRST_LEFT, .width = FIRST_WIDTH, .roof = FIRST_ROOF}}};
    plan_block(course, 0, 0, CROSSING_GAP);
    for (int i = 1; i < COURSE_BLOCKS; i++) {
        build(course, i);
    }
}

float course_advance(Course *course, RoofCat *cat) {
    float shift = course->houses[1].left;
    if (shift + cat->scroll > -KEPT_BEHIND) {
        return 0;
    }
    const int last = COURSE_BLOCKS - 1;
    memmove(course->houses, course->houses + 1, (size_t)last * sizeof(House));
    memmove(course->blocks, course->blocks + 1, (size_t)last * sizeof(Block));
    for (int i = 0; i < last; i++) {
        course->houses[i].left -= shift;
    }
    course->origin += (int64_t)shift;
    cat->scroll += shift;
    build(course, last);
    return shift;
}

Circle course_fish_area(const Course *course, int block, int fish) {
    Vec2 edge = vec2(house_right(&course->houses[block]), 0);
    return (Circle){vec2_add(edge, course->blocks[block].fish[fish].position), FISH_RADIUS};
}

bool course_take_fish(Course *course, const RoofCat *cat, Vec2 *place) {
    for (int i = 0; i < COURSE_BLOCKS; i++) {
        Block *block = &course->blocks[i];
        for (int j = 0; j < block->fish_count; j++) {
            Circle area = course_fish_area(course, i, j);
            area.centre.x += cat->scroll;
            if (!block->fish[j].eaten && circle_meets_rect(area, roof_cat_box(cat))) {
                block->fish[j].eaten = true;
                *place = area.centre;
                return true;
            }
        }
    }
    return false;
}

int course_block_underfoot(const Course *course, const RoofCat *cat) {
    int underfoot = -1;
    for (int i = 0; i < COURSE_BLOCKS && cat->body.state == RUNNER_RUNNING; i++) {
        const House *house = &course->houses[i];
        if (house->roof == roof_cat_feet(cat) &&
            house->left + cat->scroll <= cat->body.x + CAT_WIDTH / 2) {
            underfoot = i;
        }
    }
    return underfoot;
}

double course_distance(const Course *course, const RoofCat *cat) {
    return (double)course->origin + (double)(roof_cat_street_x(cat) - CAT_HOME_X);
}
