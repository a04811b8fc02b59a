/* The font's measurements, in points at a box height of 32.
 *
 * Each printable ASCII character is a picture in assets/font/, named by its code in hexadecimal,
 * with its baseline 23.5 below the top. A picture is 4 wider than the character's advance: its
 * outline may hang 2 over each side. Change a width here and in its picture together. */
#ifndef GAME_UI_GLYPHS_H
#define GAME_UI_GLYPHS_H

/* clang-format off */

/* GLYPH(file name, picture width) for every character from the space to the tilde, in order. */
#define GLYPHS(GLYPH)                                                                              \
    GLYPH("20", 10.5f) GLYPH("21", 10.5f) GLYPH("22", 13.5f) GLYPH("23", 20)                       \
    GLYPH("24", 17) GLYPH("25", 23.5f) GLYPH("26", 20) GLYPH("27", 9)                              \
    GLYPH("28", 12.5f) GLYPH("29", 12.5f) GLYPH("2a", 16) GLYPH("2b", 18)                          \
    GLYPH("2c", 10) GLYPH("2d", 14) GLYPH("2e", 10) GLYPH("2f", 15)                                \
    GLYPH("30", 18) GLYPH("31", 18) GLYPH("32", 18) GLYPH("33", 18)                                \
    GLYPH("34", 18) GLYPH("35", 18) GLYPH("36", 18) GLYPH("37", 18)                                \
    GLYPH("38", 18) GLYPH("39", 18) GLYPH("3a", 10.5f) GLYPH("3b", 10)                             \
    GLYPH("3c", 17) GLYPH("3d", 17.5f) GLYPH("3e", 17) GLYPH("3f", 16.5f)                          \
    GLYPH("40", 24.5f) GLYPH("41", 20) GLYPH("42", 18.5f) GLYPH("43", 19.5f)                       \
    GLYPH("44", 20) GLYPH("45", 17.5f) GLYPH("46", 17.5f) GLYPH("47", 20.5f)                       \
    GLYPH("48", 19.5f) GLYPH("49", 14) GLYPH("4a", 16.5f) GLYPH("4b", 18.5f)                       \
    GLYPH("4c", 17) GLYPH("4d", 23) GLYPH("4e", 20) GLYPH("4f", 21.5f)                             \
    GLYPH("50", 18.5f) GLYPH("51", 21.5f) GLYPH("52", 18) GLYPH("53", 18)                          \
    GLYPH("54", 19) GLYPH("55", 19.5f) GLYPH("56", 19.5f) GLYPH("57", 25.5f)                       \
    GLYPH("58", 18.5f) GLYPH("59", 19) GLYPH("5a", 18.5f) GLYPH("5b", 12.5f)                       \
    GLYPH("5c", 15) GLYPH("5d", 12.5f) GLYPH("5e", 16.5f) GLYPH("5f", 17.5f)                       \
    GLYPH("60", 11.5f) GLYPH("61", 17.5f) GLYPH("62", 17.5f) GLYPH("63", 16)                       \
    GLYPH("64", 17.5f) GLYPH("65", 17) GLYPH("66", 15) GLYPH("67", 17.5f)                          \
    GLYPH("68", 17) GLYPH("69", 10) GLYPH("6a", 11.5f) GLYPH("6b", 16.5f)                          \
    GLYPH("6c", 11.5f) GLYPH("6d", 22.5f) GLYPH("6e", 17) GLYPH("6f", 18)                          \
    GLYPH("70", 17.5f) GLYPH("71", 17.5f) GLYPH("72", 14.5f) GLYPH("73", 15.5f)                    \
    GLYPH("74", 14.5f) GLYPH("75", 17) GLYPH("76", 17) GLYPH("77", 22)                             \
    GLYPH("78", 16.5f) GLYPH("79", 17) GLYPH("7a", 16) GLYPH("7b", 14)                             \
    GLYPH("7c", 10) GLYPH("7d", 14) GLYPH("7e", 18)

/* {left character, right character, what to add to the advance between them} */
#define KERNING_PAIRS                                                                              \
    {'A', 'V', -2.0f}, {'A', 'W', -2.0f}, {'A', 'Y', -2.0f}, {'A', 'T', -2.0f},                    \
    {'A', 'v', -1.5f}, {'A', 'w', -1.5f}, {'A', 'y', -1.5f}, {'V', 'A', -2.0f},                    \
    {'W', 'A', -2.0f}, {'Y', 'A', -2.5f}, {'T', 'A', -2.5f}, {'F', 'A', -2.0f},                    \
    {'P', 'A', -2.0f}, {'L', 'T', -2.0f}, {'L', 'V', -2.0f}, {'L', 'Y', -2.0f},                    \
    {'L', 'W', -2.0f}, {'L', 'y', -1.5f}, {'T', 'a', -2.5f}, {'T', 'e', -2.5f},                    \
    {'T', 'o', -2.5f}, {'T', 'r', -2.5f}, {'T', 'u', -2.5f}, {'T', 'y', -2.0f},                    \
    {'T', 'w', -2.0f}, {'T', 's', -2.5f}, {'T', 'c', -2.5f}, {'V', 'a', -1.5f},                    \
    {'V', 'e', -1.5f}, {'V', 'o', -1.5f}, {'W', 'a', -1.5f}, {'W', 'e', -1.5f},                    \
    {'W', 'o', -1.5f}, {'Y', 'a', -2.5f}, {'Y', 'e', -2.5f}, {'Y', 'o', -2.5f},                    \
    {'Y', 'u', -2.0f}, {'F', 'a', -1.5f}, {'F', 'e', -1.5f}, {'F', 'o', -1.5f},                    \
    {'F', 'r', -1.5f}, {'F', 'u', -1.5f}, {'P', 'a', -0.5f}, {'P', 'e', -0.5f},                    \
    {'P', 'o', -0.5f}, {'K', 'e', -0.5f}, {'K', 'o', -0.5f}, {'r', '.', -1.5f},                    \
    {'r', ',', -1.5f}, {'y', '.', -1.5f}, {'y', ',', -1.5f}, {'w', '.', -1.5f},                    \
    {'w', ',', -1.5f}, {'T', '.', -2.5f}, {'P', '.', -2.0f}, {'r', 'a', -0.5f},                    \
    {'r', 'o', -0.5f}, {'r', 'e', -0.5f}, {'f', 'o', -0.5f}, {'k', 'e', -0.5f}

/* clang-format on */

#endif
