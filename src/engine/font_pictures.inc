/* FONT_PICTURE_COUNT rows for an array of Picture: see font.h. */
#define SCALE FONT_SMALL_SCALE
#include "engine/glyphs.inc"
#undef SCALE

#define SCALE FONT_MEDIUM_SCALE
#include "engine/glyphs.inc"
#undef SCALE

#define SCALE FONT_LARGE_SCALE
#include "engine/glyphs.inc"
#undef SCALE
