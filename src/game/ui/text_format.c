#include "game/ui/text_format.h"

#include <stdarg.h>
#include <stdio.h>

const char *const MODE_TITLES[MODE_COUNT] = {
    [MODE_CLASSIC] = "Classic",
    [MODE_ADVENTURE] = "Adventure",
    [MODE_ROOFTOPS] = "Rooftop Run",
};
const char *const DIFFICULTY_TITLES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = "Easy",
    [DIFFICULTY_NORMAL] = "Normal",
    [DIFFICULTY_HARD] = "Hard",
};

ShortText format_text(const char *format, ...) {
    ShortText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

ShortText format_score(int score) {
    if (score < 1000) {
        return format_text("%d", score);
    }
    return format_text("%s,%03d", format_score(score / 1000).text, score % 1000);
}

ShortText format_time(int seconds) {
    int minutes = seconds / 60;
    if (minutes < 60) {
        return format_text("%d:%02d", minutes, seconds % 60);
    }
    return format_text("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}
