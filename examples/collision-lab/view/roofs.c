#include "roofs.h"

#include "pen.h"

/* In the case's points. */
#define BAY 30.0f
#define STOREY 34.0f
#define CORNICE 10.0f

enum { MAX_WINDOWS = 12 }; /* each way */

static const Color WALL_COLORS[] = {
    {200, 150, 225, 255}, {245, 190, 140, 255}, {130, 205, 190, 255}, {245, 150, 175, 255}};

/* A picture many times the size of the window would be slow to draw. */
static Rect cut_near_window(const DrawList *list, Rect area) {
    const float margin = 200;
    Rect window = list->visible;
    float left = fmaxf(area.x, window.x - margin);
    float bottom = fmaxf(area.y, window.y - margin);
    float right = fminf(area.x + area.width, window.x + window.width + margin);
    float top = fminf(area.y + area.height, window.y + window.height + margin);
    return (Rect){left, bottom, fmaxf(right - left, 0), fmaxf(top - bottom, 0)};
}

/* Past this a window would only be a blur. */
static bool is_close_up(const Camera *camera) {
    return camera->zoom > 8;
}

static void draw_windows(DrawList *list, const Camera *camera, Rect house, int index) {
    int columns = int_clamp((int)(house.width / BAY), 0, MAX_WINDOWS);
    int rows = int_clamp((int)((house.height - CORNICE) / STOREY), 0, MAX_WINDOWS);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Vec2 centre = vec2(house.x + house.width * ((float)column + 0.5f) / (float)columns,
                               house.height - CORNICE - ((float)row + 0.6f) * STOREY);
            Art art = (index + row + column) % 3 ? ART_WINDOW_LIT : ART_WINDOW_DARK;
            Quad window = quad_of(&PICTURES[art], camera_to_screen(camera, centre));
            window.size = vec2_scale(window.size, camera->zoom / 2);
            draw_quad(list, window);
        }
    }
}

static void draw_house(DrawList *list, const Camera *camera, Rect house, int index) {
    Color color = WALL_COLORS[index % COUNT_OF(WALL_COLORS)];
    Vec2 corner = camera_to_screen(camera, vec2(house.x, 0));
    Rect wall = {corner.x, corner.y, house.width * camera->zoom, house.height * camera->zoom};
    float cornice = PICTURES[ART_CORNICE].size.y;
    pen_stretch(list, ART_WALL, cut_near_window(list, wall), color);
    if (wall.height > cornice) {
        Rect top = {wall.x, wall.y + wall.height - cornice, wall.width, cornice};
        pen_stretch(list, ART_CORNICE, cut_near_window(list, top), color);
    }
    if (!is_close_up(camera)) {
        draw_windows(list, camera, house, index);
    }
}

static void draw_box(DrawList *list, const Camera *camera, const Runner *runner, Color color) {
    Figure figure = figure_from_runner(runner);
    Shape box = camera_shape(camera, figure_shape(&figure));
    pen_outline(list, &box, 1.5f, color);
}

/* Its picture is 72 x 54 for a box 40 high, with the middle 23 above the feet. */
static void draw_cat(DrawList *list, const Camera *camera, const Runner *runner,
                     RunnerState state) {
    const Art poses[] = {[RUNNER_RUNNING] = ART_CAT_RUN,
                         [RUNNER_FALLING] = ART_CAT_FALL,
                         [RUNNER_DYING] = ART_CAT_SPLAT};
    float scale = runner->height * camera->zoom / 40;
    Vec2 feet = camera_to_screen(camera, vec2(runner->x, runner->y - runner->height));
    Quad cat = quad_of(&PICTURES[poses[state]], vec2(feet.x, feet.y + 23 * scale));
    cat.size = vec2_scale(vec2(runner->vx < 0 ? -72 : 72, 54), scale);
    if (scale < 12) {
        draw_quad(list, cat);
    }
}

void roofs_draw(DrawList *list, const Camera *camera, const Case *pair, const Drop *drop) {
    for (int i = 0; i < pair->b.house_count; i++) {
        draw_house(list, camera, figure_house(&pair->b, i), i);
    }
    for (int i = 0; i < drop->ticks; i += 2) {
        Quad dot = quad_of(&PICTURES[ART_DOT], camera_to_screen(camera, drop->trail[i]));
        dot.size = vec2(3, 3);
        dot.color = GOLD;
        draw_quad(list, dot);
    }
    Street street = figure_street(&pair->b);
    Runner before = figure_runner(&pair->a);
    Runner after = before;
    TerrainContact contact = terrain_check(&street, &after);
    after.y = after.next_y;
    draw_cat(list, camera, &before, after.state);
    draw_box(list, camera, &before, FIGURE_COLORS[0]);
    draw_box(list, camera, &after,
             contact.landed || contact.bumped || contact.crashed ? CORAL : MINT);
}
