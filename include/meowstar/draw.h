/* A frame is a list of quads, back to front, and the sheets that their pictures are on. Drawing
 * fills the list and changes nothing else; the platform shows it. Motion is blended between the
 * last two ticks, so that it is even at any refresh rate. */
#ifndef MEOWSTAR_DRAW_H
#define MEOWSTAR_DRAW_H

#include <meowstar/label.h>

typedef struct Quad {
    const Picture *picture;
    Vec2 centre;
    Vec2 size; /* negative mirrors */
    float rotation;
    Color color;

    /* Filled in by draw_quad. */
    int8_t column, row; /* which third of a sliced picture, from its top left; -1 for all */
    bool white, scenery;
} Quad;

/* The transform from the space being drawn in to the screen, and the appearance that it
 * inherits. */
typedef struct Pose {
    Vec2 origin, scale;
    float rotation;
    Color color;
    uint8_t flash;
    bool scenery;
} Pose;

enum { DRAW_MAX_SHEETS = 12 };

typedef struct DrawList {
    Quad *quads;
    int count, capacity; /* quads added to a full list are dropped */
    const Sheet *sheets[DRAW_MAX_SHEETS];
    int sheet_count;
    float blend; /* 0 shows the tick before last, 1 the last */
    Pose pose;
} DrawList;

DrawList *draw_list_create(int capacity);
void draw_list_destroy(DrawList *list);
void draw_list_begin(DrawList *list, float blend);

/* True if the two lists would look the same. */
bool draw_lists_match(const DrawList *a, const DrawList *b);

/* Name a sheet in every frame that may show its pictures. One not named is unloaded. */
void draw_use_sheet(DrawList *list, const Sheet *sheet);

void draw_node(DrawList *list, const Node *node);

/* For paint functions: start from quad_of, change what differs, and draw it. */
static inline Quad quad_of(const Picture *picture, Vec2 centre) {
    return (Quad){
        .picture = picture, .centre = centre, .size = picture->size, .color = COLOR_WHITE};
}
void draw_quad(DrawList *list, Quad quad);

/* `align` is 0 to start at `position`, 0.5 to centre on it and 1 to end there. */
void draw_text(DrawList *list, const Font *font, const char *text, Vec2 position, float align,
               Color color);

#endif
