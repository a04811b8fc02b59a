#include "save/formats/progress.h"

#include "engine/memory.h"
#include "save/formats/checkpoint.h"
#include <string.h>

#define NO_LESSONS "-"

static const struct {
    const char *word;
    Lesson lesson;
} LESSONS[] = {
    {.word = "classic-move", .lesson = LESSON_CLASSIC_MOVE},
    {.word = "adventure-move", .lesson = LESSON_ADVENTURE_MOVE},
    {.word = "focus", .lesson = LESSON_FOCUS},
    {.word = "bomb", .lesson = LESSON_BOMB},
    {.word = "jump", .lesson = LESSON_JUMP},
    {.word = "glide", .lesson = LESSON_GLIDE},
    {.word = "wall", .lesson = LESSON_WALL},
    {.word = "mat", .lesson = LESSON_MAT},
    {.word = "dog", .lesson = LESSON_DOG},
    {.word = "crate", .lesson = LESSON_CRATE},
    {.word = "high-way", .lesson = LESSON_HIGH_WAY},
    {.word = "awning", .lesson = LESSON_AWNING},
    {.word = "updraught", .lesson = LESSON_UPDRAUGHT},
    {.word = "girder", .lesson = LESSON_GIRDER},
    {.word = "signal", .lesson = LESSON_SIGNAL},
    {.word = "bridge", .lesson = LESSON_BRIDGE},
    {.word = "line", .lesson = LESSON_LINE},
};

/* Returns 0 if the word names no lesson. */
static unsigned word_to_lesson(Word word) {
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (word_is(word, LESSONS[i].word)) {
            return LESSONS[i].lesson;
        }
    }
    return 0;
}

static bool read_lessons(const Field *field, Values values, void *member) {
    (void)field;
    unsigned lessons = 0;
    for (int i = 0; i < values.count; i++) {
        unsigned lesson = word_to_lesson(values.words[i]);
        if (!lesson && !word_is(values.words[i], NO_LESSONS)) {
            return false;
        }
        lessons |= lesson;
    }
    *(unsigned *)member = lessons;
    return true;
}

static void write_lessons(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    const char *gap = "";
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (*(const unsigned *)member & LESSONS[i].lesson) {
            buffer_print(out, "%s%s", gap, LESSONS[i].word);
            gap = " ";
        }
    }
    buffer_print(out, "%s", gap[0] ? "" : NO_LESSONS);
}

static void merge_lessons(void *member, const void *other) {
    *(unsigned *)member |= *(const unsigned *)other;
}

/* In the file, places are numbered along the route from 0: each stage, and then its boss. */
static int place_number(Milestone place) {
    return place.stage > 0 ? 2 * (place.stage - 1) + place.at_boss : 0;
}

bool milestone_is_reached(const Progress *progress, Milestone place) {
    return place_number(place) <= place_number(progress->furthest);
}

int medals_needed_for_biscuit(const Progress *progress) {
    int won = stage_bests_count_medals(&progress->stages);
    return won < MEDALS_FOR_BISCUIT ? MEDALS_FOR_BISCUIT - won : 0;
}

static bool read_place(const Field *field, Values values, void *member) {
    int number = 0;
    if (!NUMBER_FIELD.read(field, values, &number)) {
        return false;
    }
    Milestone milestone = {.stage = number / 2 + 1, .at_boss = number % 2};
    *(Milestone *)member = number > 0 ? milestone : (Milestone){0};
    return true;
}

static void write_place(const Field *field, const void *member, TextBuffer *out) {
    NUMBER_FIELD.write(field, &(int){place_number(*(const Milestone *)member)}, out);
}

static void merge_places(void *member, const void *other) {
    if (place_number(*(const Milestone *)other) > place_number(*(Milestone *)member)) {
        *(Milestone *)member = *(const Milestone *)other;
    }
}

static bool read_missions(const Field *field, Values values, void *member) {
    int counts[MISSION_COUNT] = {0};
    for (int i = 0; i < values.count; i++) {
        if (i == MISSION_COUNT ||
            !NUMBER_FIELD.read(field, (Values){&values.words[i], 1}, &counts[i])) {
            return false;
        }
    }
    memcpy(member, counts, sizeof counts);
    return true;
}

/* The missions that have not been begun are left off the end. */
static void write_missions(const Field *field, const void *member, TextBuffer *out) {
    (void)field;
    const int *counts = member;
    int last = MISSION_COUNT - 1;
    while (last > 0 && counts[last] == 0) {
        last--;
    }
    for (int i = 0; i <= last; i++) {
        buffer_print(out, "%s%d", i > 0 ? " " : "", counts[i]);
    }
}

static void merge_missions(void *member, const void *other) {
    for (int i = 0; i < MISSION_COUNT; i++) {
        NUMBER_FIELD.merge((int *)member + i, (const int *)other + i);
    }
}

static const FieldType MISSIONS_FIELD = {.size = MISSION_COUNT * sizeof(int),
                                         .read = read_missions,
                                         .write = write_missions,
                                         .merge = merge_missions,
                                         .expected = "a count for each mission"};
static const FieldType LESSONS_FIELD = {.size = sizeof(unsigned),
                                        .read = read_lessons,
                                        .write = write_lessons,
                                        .merge = merge_lessons,
                                        .expected = "a list of lessons"};
static const FieldType PLACE_FIELD = {
    .size = sizeof(Milestone), .read = read_place, .write = write_place, .merge = merge_places};

static const Field FIELDS[] = {
    /* name, offset, type, min, max */
    {"adventure-reached", offsetof(Progress, furthest), &PLACE_FIELD, 0, 2 * ADVENTURE_STAGES - 1},
    {"best-distance", offsetof(Progress, old_street_distance), &NUMBER_FIELD, 0, MAX_SCORE},
    {"furthest-run", offsetof(Progress, best_distance), &NUMBER_FIELD, 0, MAX_SCORE},
    {"missions", offsetof(Progress, missions), &MISSIONS_FIELD, 0, MAX_SCORE},
    {"lessons", offsetof(Progress, lessons), &LESSONS_FIELD},
};

const FieldTable PROGRESS_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

bool progress_merge(Progress *progress, const Progress *other) {
    bool changed = stage_bests_merge(&progress->stages, &other->stages);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        char *member = (char *)progress + field->offset;
        char before[sizeof(Progress)];
        memcpy(before, member, field->type->size);
        field->type->merge(member, (const char *)other + field->offset);
        changed = changed || memcmp(before, member, field->type->size) != 0;
    }
    return changed;
}
