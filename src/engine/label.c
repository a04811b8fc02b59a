#include <meowstar/label.h>
#include <stdio.h>

const Picture *font_glyph(const Font *font, char character) {
    int index = character - FONT_FIRST_GLYPH;
    bool printable = index >= 0 && index < FONT_GLYPH_COUNT;
    return &font->glyphs[printable ? index : '?' - FONT_FIRST_GLYPH];
}

float font_advance(const Font *font, char character, char next) {
    float shift = next ? -font->overlap : 0;
    for (int i = 0; i < font->kerning_count; i++) {
        if (font->kerning[i].left == character && font->kerning[i].right == next) {
            shift += font->kerning[i].shift;
        }
    }
    return font_glyph(font, character)->size.x + shift * font->scale;
}

Vec2 font_measure(const Font *font, const char *text) {
    Vec2 size = {0, font->glyphs[0].size.y};
    for (; *text; text++) {
        size.x += font_advance(font, text[0], text[1]);
    }
    return size;
}

Node *label_add(Node *parent, int z, const Font *font, const char *text, Vec2 position) {
    Node *label = node_add(parent, z);
    label->font = font;
    label->anchor = vec2(0.5f, 0.5f);
    label->position = position;
    label_set_text(label, text);
    return label;
}

void label_set_text(Node *label, const char *text) {
    snprintf(label->text, sizeof label->text, "%.*s", LABEL_CAPACITY - 1, text);
    label->size = font_measure(label->font, label->text);
}
