#include "game/shared/wording.h"

#include <meowstar/world.h>
#include <stdarg.h>
#include <stdio.h>

const char *const MODE_TITLES[MODE_COUNT] = {"Classic", "Adventure", "Rooftop Run"};
const char *const DIFFICULTY_TITLES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_for_score(int score) {
    if (score < 1000) {
        return phrase("%d", score);
    }
    return phrase("%s,%03d", phrase_for_score(score / 1000).text, score % 1000);
}

Phrase phrase_for_time(int seconds) {
    int minutes = seconds / 60;
    if (minutes < 60) {
        return phrase("%d:%02d", minutes, seconds % 60);
    }
    return phrase("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}

Phrase phrase_for_saved_game(const SavedGame *saved) {
    if (saved->mode == MODE_CLASSIC) {
        int seconds = saved->recording.last_tick / TICKS_PER_SECOND;
        return phrase("Classic, %s played", phrase_for_time(seconds).text);
    }
    return phrase("Adventure, stage %d, %s", saved->checkpoint.stage,
                  DIFFICULTY_TITLES[saved->checkpoint.difficulty]);
}
