#include "game/rooftops/view/callouts.h"

#include "game/rooftops/view/hud.h"
#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"
#include <string.h>

/* Points. A link's words hang behind the cat, where they hide nothing that is still to come. */
#define LINK_OFFSET ((Vec2){-44, 66})
#define LINK_SPACING 20.0f
#define LINK_RISE_EACH_TICK 0.4f

enum { LINK_TICKS = 50, FADE_TICKS = 12, NEWS_TICKS = 150 };

void callouts_add_link(Callouts *callouts, const char *title, const FeatEvent *link, int tick) {
    Callout *links = callouts->links;
    memmove(links + 1, links, (MAX_LINK_CALLOUTS - 1) * sizeof *links);
    links[0] =
        (Callout){.title = title, .points = link->points, .height = link->place.y, .tick = tick};
}

void callouts_draw_links(const Callouts *callouts, const Frame *frame, DrawList *list) {
    Color outer = list->pose.color;
    float newer = -SCREEN_HEIGHT;
    for (const Callout *link = callouts->links; link < callouts->links + MAX_LINK_CALLOUTS;
         link++) {
        float age = frame_age(frame, link->tick);
        if (!link->title || age >= LINK_TICKS) {
            break;
        }
        ShortText text = format_text("%s +%d", link->title, link->points);
        Vec2 place =
            vec2_add(vec2(frame->cat_x, link->height + age * LINK_RISE_EACH_TICK), LINK_OFFSET);
        place.x = fmaxf(place.x, frame->view.x + font_measure(&FONT_SMALL, text.text).x / 2 + 12);
        place.y = fabsf(place.y - newer) < LINK_SPACING ? newer + LINK_SPACING : place.y;
        newer = place.y;
        list->pose.color.opacity = (uint8_t)(255 * fminf((LINK_TICKS - age) / FADE_TICKS, 1));
        draw_caption(list, &FONT_SMALL, text.text, place);
    }
    list->pose.color = outer;
}

void callouts_draw_news(const Callouts *callouts, int tick, Vec2 centre, DrawList *list) {
    if (callouts->news.title && tick - callouts->news.tick < NEWS_TICKS) {
        roof_hud_draw_card(list, callouts->news.title, callouts->news.detail, centre);
    }
}
