#include "save/formats/settings_text.h"

#include "engine/memory.h"
#include "save/formats/bindings_text.h"
#include <string.h>

static const Format FORMAT = {.name = "meowstar-settings", .version = 2};

bool word_to_initials(Word word, char initials[INITIALS_LENGTH + 1]) {
    char capitals[INITIALS_LENGTH + 1] = "";
    if (word.length > INITIALS_LENGTH) {
        return false;
    }
    for (size_t i = 0; i < word.length; i++) {
        char c = word.start[i];
        c = (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
        if (!(c >= 'A' && c <= 'Z') && !(c >= '0' && c <= '9')) {
            return false;
        }
        capitals[i] = c;
    }
    memcpy(initials, capitals, sizeof capitals);
    return true;
}

static bool read_initials(const Field *field, Values values, void *member) {
    (void)field;
    return values.count == 1 && values.words[0].length == INITIALS_LENGTH &&
           word_to_initials(values.words[0], member);
}

static void write_initials(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    buffer_print(out, "%s", (const char *)member);
}

/* The two sides are one setting, because half a size is no use. */
_Static_assert(offsetof(Settings, window_height) == offsetof(Settings, window_width) + sizeof(int),
               "the window's size is read as a pair of ints");

/* From "640x960", "640 x 960" or "640 960". */
static bool split_size(Values values, Word sides[2]) {
    sides[0] = values.words[0];
    sides[1] = values.words[values.count - 1];
    if (values.count > 1) {
        return values.count == 2 || (values.count == 3 && word_is(values.words[1], "x"));
    }
    for (size_t i = 0; i < sides[0].length; i++) {
        if (word_is((Word){sides[0].start + i, 1}, "x")) {
            sides[1] = (Word){sides[0].start + i + 1, sides[0].length - i - 1};
            sides[0].length = i;
            return true;
        }
    }
    return false;
}

static bool read_size(const Field *field, Values values, void *member) {
    Word sides[2];
    int64_t width = 0;
    int64_t height = 0;
    bool automatic = values.count == 1 && word_is(values.words[0], "auto");
    if (!automatic &&
        !(split_size(values, sides) && word_to_integer(sides[0], 1, field->max, &width) &&
          word_to_integer(sides[1], 1, field->max, &height))) {
        return false;
    }
    const int size[2] = {(int)width, (int)height};
    memcpy(member, size, sizeof size);
    return true;
}

static void write_size(const Field *field, const void *member, TextBuffer *out) {
    int size[2];
    memcpy(size, member, sizeof size);
    if (size[0] < 1 || size[1] < 1 || size[0] > field->max || size[1] > field->max) {
        buffer_print(out, "auto");
    } else {
        buffer_print(out, "%dx%d", size[0], size[1]);
    }
}

static const FieldType INITIALS_FIELD = {.size = INITIALS_LENGTH + 1,
                                         .read = read_initials,
                                         .write = write_initials,
                                         .expected = "three letters or digits"};
static const FieldType SIZE_FIELD = {.size = sizeof(int[2]),
                                     .read = read_size,
                                     .write = write_size,
                                     .expected = "auto, or a size from 1x1 to 8192x8192"};

static const char *const TURN_WORDS[TURN_COUNT] = {"off", "left", "right"};
static const FieldType TURN_FIELD = {.size = sizeof(int),
                                     .read = choice_read,
                                     .write = choice_write,
                                     .expected = "off, left or right"};
static const char *const UMBRELLA_WORDS[UMBRELLA_COUNT] = {
    "seaside", "ladybird", "melon", "paper", "frog", "rainbow", "starry", "golden"};

static const FieldType UMBRELLA_FIELD = {.size = sizeof(int),
                                         .read = choice_read,
                                         .write = choice_write,
                                         .expected = "the name of an umbrella"};

#define AT(member) offsetof(Settings, member)

static const Field FIELDS[] = {
    /* name, offset, type, min, max, words */
    {"sound", AT(sound), &SWITCH_FIELD},
    {"music-volume", AT(music_volume), &PERCENT_FIELD, 0, FULL_VOLUME},
    {"effects-volume", AT(effects_volume), &PERCENT_FIELD, 0, FULL_VOLUME},
    {"fullscreen", AT(fullscreen), &SWITCH_FIELD},
    {"window-size", AT(window_width), &SIZE_FIELD, 0, MAX_WINDOW_SIDE},
    {"turn", AT(turn), &TURN_FIELD, 0, TURN_COUNT - 1, TURN_WORDS},
    {"follow-mouse", AT(follow_mouse), &SWITCH_FIELD},
    {"calm", AT(calm), &SWITCH_FIELD},
    {"high-contrast", AT(high_contrast), &SWITCH_FIELD},
    {"rumble", AT(rumble), &SWITCH_FIELD},
    {"speed", AT(speed), &PERCENT_FIELD, SLOWEST_SPEED, FULL_SPEED},
    {"difficulty", AT(difficulty), &DIFFICULTY_FIELD, 0, DIFFICULTY_COUNT - 1, DIFFICULTY_WORDS},
    {"cat", AT(cats[0]), &CAT_FIELD, 0, CAT_COUNT - 1, CAT_WORDS},
    {"cat-2", AT(cats[1]), &CAT_FIELD, 0, CAT_COUNT - 1, CAT_WORDS},
    {"auto-bomb", AT(auto_bombs[0]), &SWITCH_FIELD},
    {"auto-bomb-2", AT(auto_bombs[1]), &SWITCH_FIELD},
    {"runner", AT(runner), &CAT_FIELD, 0, CAT_COUNT - 1, CAT_WORDS},
    {"umbrella", AT(umbrella), &UMBRELLA_FIELD, 0, UMBRELLA_COUNT - 1, UMBRELLA_WORDS},
    {"initials", AT(initials), &INITIALS_FIELD},
    {"key-up", AT(bindings.keys[BINDING_UP]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-down", AT(bindings.keys[BINDING_DOWN]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-left", AT(bindings.keys[BINDING_LEFT]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-right", AT(bindings.keys[BINDING_RIGHT]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-action", AT(bindings.keys[BINDING_ACTION]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-focus", AT(bindings.keys[BINDING_FOCUS]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-pause", AT(bindings.keys[BINDING_PAUSE]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-retry", AT(bindings.keys[BINDING_RETRY]), &KEYS_FIELD, 0, KEY_COUNT - 1, KEY_NAMES},
    {"key-screenshot", AT(bindings.keys[BINDING_SCREENSHOT]), &KEYS_FIELD, 0, KEY_COUNT - 1,
     KEY_NAMES},
    {"key-hit-areas", AT(bindings.keys[BINDING_HIT_AREAS]), &KEYS_FIELD, 0, KEY_COUNT - 1,
     KEY_NAMES},
    {"pad-up", AT(bindings.pad[BINDING_UP]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-down", AT(bindings.pad[BINDING_DOWN]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-left", AT(bindings.pad[BINDING_LEFT]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-right", AT(bindings.pad[BINDING_RIGHT]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-action", AT(bindings.pad[BINDING_ACTION]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-focus", AT(bindings.pad[BINDING_FOCUS]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-pause", AT(bindings.pad[BINDING_PAUSE]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-retry", AT(bindings.pad[BINDING_RETRY]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
    {"pad-screenshot", AT(bindings.pad[BINDING_SCREENSHOT]), &PAD_FIELD, 0, PAD_COUNT - 1,
     PAD_NAMES},
    {"pad-hit-areas", AT(bindings.pad[BINDING_HIT_AREAS]), &PAD_FIELD, 0, PAD_COUNT - 1, PAD_NAMES},
};

static const FieldTable TABLE = {FIELDS, COUNT_OF(FIELDS)};

typedef struct Reading {
    Settings *settings;
    const char *end;
    int lines[COUNT_OF(FIELDS)]; /* the line that set each field, or 0 */
} Reading;

static bool read_setting(const Line *line, void *context, Problem *problem) {
    Reading *reading = context;
    const Field *field = fields_find(&TABLE, line->words[0]);
    bool of_keys = field && field->type == &KEYS_FIELD;
    Line words = of_keys ? bindings_split_keys(line, reading->end) : *line;
    if (!fields_read_line(&TABLE, &words, reading->settings, problem)) {
        return false;
    }
    reading->lines[field - FIELDS] = line->number;
    return true;
}

/* Version 1 gave the hit areas to the right stick by default, and wrote that in every file. In a
 * later version it is the player's own choice. */
static void drop_version_1_default(const char *text, size_t length, Settings *settings) {
    const Format first = {.name = FORMAT.name, .version = 1};
    int *slots = settings->bindings.pad[BINDING_HIT_AREAS];
    if (document_is(text, length, &first) && !document_is_newer(text, length, &first) &&
        slots[0] == PAD_RIGHT_STICK && slots[1] == PAD_NONE) {
        slots[0] = PAD_NONE;
    }
}

Report settings_read(const char *text, size_t length, Settings *settings) {
    Reading reading = {.settings = settings, .end = text + length};
    Report report = document_read(text, length, &FORMAT, read_setting, &reading);
    if (!report.newer) {
        drop_version_1_default(text, length, settings);
        bindings_settle_clashes(settings, &TABLE, reading.lines, &report);
    }
    return report;
}

void settings_write(const Settings *settings, TextBuffer *out) {
    buffer_print(out, "%s %d\n", FORMAT.name, FORMAT.version);
    buffer_print(out, "# Keys are positions, named as on a US keyboard.\n");
    fields_write(&TABLE, settings, out);
}

void settings_merge(Settings *settings, const Settings *before, const Settings *after) {
    for (const Field *field = FIELDS; field < FIELDS + TABLE.count; field++) {
        const char *value = (const char *)after + field->offset;
        if (memcmp(value, (const char *)before + field->offset, field->type->size) != 0) {
            memcpy((char *)settings + field->offset, value, field->type->size);
        }
    }
}
