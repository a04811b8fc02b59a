#include "row.h"

#include <string.h>

enum { MAX_BAR_STEPS = 32 };
static const double PLAIN_VELOCITY = 0.75, SOFT_VELOCITY = 0.4;

static const struct {
    const char *suffix;
    int tones[MAX_CHORD_TONES];
} QUALITIES[] = {
    {"", {0, 4, 7, 12}},     {"m", {0, 3, 7, 12}},    {"7", {0, 4, 7, 10}},
    {"m7", {0, 3, 7, 10}},   {"maj7", {0, 4, 7, 11}}, {"6", {0, 4, 7, 9}},
    {"m6", {0, 3, 7, 9}},    {"sus", {0, 5, 7, 12}},  {"dim", {0, 3, 6, 9}},
    {"m7b5", {0, 3, 6, 10}}, {"aug", {0, 4, 8, 12}},  {"add9", {0, 4, 7, 14}},
};

/* Reads one step and moves the text past it. */
typedef bool ParseStep(const char **text, Step *step);

/* A letter from the seven that start at `a`, with its sharp or flat. */
static bool parse_letter(const char **text, char a, int *semitones) {
    static const int ABOVE_C[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = **text - a;
    if (letter < 0 || letter > 6) {
        return false;
    }
    *semitones = ABOVE_C[letter];
    (*text)++;
    if (**text == '#' || **text == 'b') {
        *semitones += *(*text)++ == '#' ? 1 : -1;
    }
    return true;
}

static bool parse_chord(const char **text, Step *step) {
    Chord *chord = &step->chord;
    step->kind = WHOLE_CHORD;
    if (!parse_letter(text, 'A', &chord->root)) {
        return false;
    }
    chord->bass = chord->root;
    size_t length = strcspn(*text, " /|");
    for (size_t i = 0; i < sizeof QUALITIES / sizeof *QUALITIES; i++) {
        const char *suffix = QUALITIES[i].suffix;
        if (strlen(suffix) == length && strncmp(*text, suffix, length) == 0) {
            memcpy(chord->tones, QUALITIES[i].tones, sizeof chord->tones);
            *text += length;
            if (**text != '/') {
                return true;
            }
            (*text)++;
            return parse_letter(text, 'A', &chord->bass);
        }
    }
    return false;
}

static bool parse_sign(char sign, Step *step) {
    if (sign == '1' || sign == '3' || sign == '5' || sign == '7') {
        step->kind = CHORD_TONE;
        step->tone = (sign - '1') / 2;
    } else if (sign == 'R') {
        step->kind = BASS_NOTE;
    } else if (sign == '*') {
        step->kind = WHOLE_CHORD;
    } else if (sign == 'x' || sign == 'X' || sign == 'o') {
        step->kind = STROKE;
        step->velocity = sign == 'X' ? 1 : sign == 'o' ? SOFT_VELOCITY : PLAIN_VELOCITY;
    } else {
        step->kind = REST;
        return sign == '.';
    }
    return true;
}

static bool parse_note(const char **text, Step *step) {
    if (parse_letter(text, 'a', &step->pitch)) {
        if (**text < '1' || **text > '7') {
            return false;
        }
        step->kind = WRITTEN_NOTE;
        step->pitch += OCTAVE * (*(*text)++ - '0' + 1);
    } else if (!parse_sign(*(*text)++, step)) {
        return false;
    }
    for (; **text == '\'' || **text == ','; (*text)++) {
        step->pitch += **text == ',' ? -OCTAVE : OCTAVE;
    }
    if (**text == '!' || **text == '?') {
        step->velocity = *(*text)++ == '!' ? 1 : SOFT_VELOCITY;
    }
    return true;
}

static bool add_bar(Row *row, Reader *reader, const Step *steps, int count) {
    for (int i = 0; i < count; i++) {
        if (steps[i].kind == TIE && row->count > 0) {
            row->steps[row->count - 1].length += 1.0 / count;
        } else if (steps[i].kind == TIE || row->count == MAX_STEPS) {
            return reader_fail(reader, "row starts with a tie, or is too long", reader->rest);
        } else {
            Step *step = &row->steps[row->count++];
            *step = steps[i];
            step->position = row->bars + (double)i / count;
            step->length = 1.0 / count;
        }
    }
    row->bars += count > 0;
    return true;
}

static bool read_bars(Row *row, Reader *reader, int beats, ParseStep *parse) {
    Step steps[MAX_BAR_STEPS];
    int count = 0;
    for (const char *text = reader->rest; *text;) {
        const char *here = text;
        if (*text == ' ') {
            text++;
        } else if (*text == '|') {
            /* Catches the usual slip, a step too many or too few. */
            if (count > 0 && count % beats != 0 && beats % count != 0) {
                return reader_fail(reader, "steps do not fit the beats in the bar before", here);
            }
            if (!add_bar(row, reader, steps, count)) {
                return false;
            }
            count = 0;
            text++;
        } else if (count == MAX_BAR_STEPS) {
            return reader_fail(reader, "too many steps in a bar", here);
        } else if (*text == '-') {
            steps[count++] = (Step){.kind = TIE};
            text++;
        } else {
            steps[count] = (Step){.velocity = PLAIN_VELOCITY};
            if (!parse(&text, &steps[count++])) {
                return reader_fail(reader, "cannot read the step at", here);
            }
        }
    }
    return count == 0 || reader_fail(reader, "the last bar has no closing |", reader->rest);
}

bool row_read_notes(Row *row, Reader *reader, int beats) {
    return read_bars(row, reader, beats, parse_note);
}

bool row_read_chords(Row *row, Reader *reader, int beats) {
    return read_bars(row, reader, beats, parse_chord);
}

const Chord *row_chord_at(const Row *chords, double position) {
    size_t i = 0;
    while (i + 1 < chords->count && chords->steps[i + 1].position < position + 1e-6) {
        i++;
    }
    return &chords->steps[i].chord;
}

bool chord_contains(const Chord *chord, int pitch) {
    for (size_t i = 0; i < MAX_CHORD_TONES; i++) {
        if ((pitch - chord->root - chord->tones[i]) % OCTAVE == 0) {
            return true;
        }
    }
    return false;
}
