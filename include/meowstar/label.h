/* A label is a node that shows one line of printable ASCII. Any other character shows as "?", and
 * text is cut to LABEL_CAPACITY - 1 bytes. Its anchor aligns it: (0, 0.5) is flush left. */
#ifndef MEOWSTAR_LABEL_H
#define MEOWSTAR_LABEL_H

#include <meowstar/node.h>

enum { FONT_FIRST_GLYPH = ' ', FONT_GLYPH_COUNT = 95 };

typedef struct KerningPair {
    char left, right;
    float shift;
} KerningPair;

typedef struct Font {
    const Picture *glyphs; /* FONT_GLYPH_COUNT pictures of one height */
    float scale;           /* points for each unit of overlap and kerning */
    float overlap;         /* how far a glyph's picture reaches over the next */
    const KerningPair *kerning;
    int kerning_count;
} Font;

/* Adds a label that is anchored at its centre. */
Node *label_add(Node *parent, int z, const Font *font, const char *text, Vec2 position);
void label_set_text(Node *label, const char *text);

const Picture *font_glyph(const Font *font, char character);

/* Returns the distance from the left of one glyph's picture to the left of the next. */
float font_advance(const Font *font, char character, char next);

Vec2 font_measure(const Font *font, const char *text);

#endif
