/* continue.txt, which is either a Classic replay with no "end" or an Adventure checkpoint.
 * docs/saved-data.md describes the format. */
#ifndef SAVE_FORMATS_SAVED_GAME_TEXT_H
#define SAVE_FORMATS_SAVED_GAME_TEXT_H

#include "save/formats/document.h"
#include "save/formats/saved_game.h"
#include "save/formats/text_buffer.h"

/* Returns true if the first line shows that a later version of the game wrote the text. */
bool saved_game_is_newer(const char *text, size_t length);

/* Sets saved->waiting if the text holds a usable game. A Classic game is the text up to its first
 * bad line, and is copied into saved->recording. A last line with no newline was torn by a crash:
 * it is ignored, and does not count as damage. */
Report saved_game_read(const char *text, size_t length, SavedGame *saved);

/* For a saved Adventure. A Classic game's text is its recording. */
void checkpoint_write(const SavedGame *saved, TextBuffer *out);

#endif
