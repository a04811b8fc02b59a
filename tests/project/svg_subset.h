/* The part of SVG that SDL2_image draws correctly. It reports no error for the rest: it drops a
 * clip path, paints a named colour grey and loads half a file. So every picture is checked. */
#ifndef TESTS_PROJECT_SVG_SUBSET_H
#define TESTS_PROJECT_SVG_SUBSET_H

typedef struct SvgVerdict {
    char problem[200]; /* the first one found, or empty */
    int line;
} SvgVerdict;

SvgVerdict svg_check(const char *text);

#endif
