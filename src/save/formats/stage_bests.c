#include "save/formats/stage_bests.h"

#include "save/formats/checkpoint.h"
#include <string.h>

#define LINE_NAME "stage"

/* The words of a line, after its name. */
enum { STAGE = 1, DIFFICULTY, SCORE, GRADE, PHASE, FIRST_MEDAL };

const char *const GRADE_LETTERS[GRADE_COUNT] = {"-", "D", "C", "B", "A", "S"};

static const char *const MEDAL_WORDS[MEDAL_COUNT] = {"no-loss", "dogs", "chain", "kitten"};

int stage_bests_count_medals(const StageBests *bests) {
    int count = 0;
    for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
                count += medals_have(bests->of[stage][difficulty].medals, medal);
            }
        }
    }
    return count;
}

static void merge_best(StageBest *best, const StageBest *other) {
    best->score = other->score > best->score ? other->score : best->score;
    best->grade = other->grade > best->grade ? other->grade : best->grade;
    best->boss_phase = other->boss_phase > best->boss_phase ? other->boss_phase : best->boss_phase;
    best->medals |= other->medals;
}

bool stage_bests_merge(StageBests *bests, const StageBests *other) {
    StageBests before = *bests;
    for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            merge_best(&bests->of[stage][difficulty], &other->of[stage][difficulty]);
        }
    }
    return memcmp(&before, bests, sizeof before) != 0;
}

bool stage_bests_own_line(const Line *line) {
    return word_is(line->words[0], LINE_NAME);
}

static bool read_column(Word word, int column, int64_t *value) {
    switch (column) {
    case STAGE:
        return word_to_integer(word, 1, ADVENTURE_STAGES, value);
    case DIFFICULTY:
        *value = word_find(word, DIFFICULTY_WORDS, DIFFICULTY_COUNT);
        return *value >= 0;
    case SCORE:
        return word_to_integer(word, 0, MAX_SCORE, value);
    case GRADE:
        *value = word_find(word, GRADE_LETTERS, GRADE_COUNT);
        return *value >= 0;
    default:
        return word_to_integer(word, 0, MAX_BOSS_PHASES, value);
    }
}

/* A misspelt medal is reported, and the rest of its line still counts. */
static bool read_medals(const Line *line, unsigned *medals, Problem *problem) {
    bool good = true;
    for (int i = FIRST_MEDAL; i < line->count; i++) {
        int medal = word_find(line->words[i], MEDAL_WORDS, MEDAL_COUNT);
        if (medal >= 0) {
            *medals |= 1u << medal;
        } else {
            good = problem_set(problem, line->number, "'%s' is not no-loss, dogs, chain or kitten",
                               word_quote(line->words[i]).text);
        }
    }
    return good;
}

bool stage_bests_read_line(const Line *line, StageBests *bests, Problem *problem) {
    static const char *const EXPECTED[FIRST_MEDAL] = {[STAGE] = "a stage from 1 to 5",
                                                      [DIFFICULTY] = "easy, normal or hard",
                                                      [SCORE] = "a score",
                                                      [GRADE] = "a grade",
                                                      [PHASE] = "a boss phase from 0 to 5"};
    if (line->count < FIRST_MEDAL) {
        return problem_set(problem, line->number,
                           "a stage needs its number, difficulty, score, grade and boss phase");
    }
    int64_t values[FIRST_MEDAL] = {0};
    for (int column = STAGE; column < FIRST_MEDAL; column++) {
        if (!read_column(line->words[column], column, &values[column])) {
            return problem_set(problem, line->number, "'%s' is not %s",
                               word_quote(line->words[column]).text, EXPECTED[column]);
        }
    }
    StageBest *best = &bests->of[values[STAGE] - 1][values[DIFFICULTY]];
    merge_best(best, &(StageBest){.score = (int)values[SCORE],
                                  .grade = (Grade)values[GRADE],
                                  .boss_phase = (int)values[PHASE]});
    return read_medals(line, &best->medals, problem);
}

static void write_best(const StageBest *best, int stage, int difficulty, TextBuffer *out) {
    buffer_print(out, LINE_NAME " %d %s %d %s %d", stage, DIFFICULTY_WORDS[difficulty], best->score,
                 GRADE_LETTERS[best->grade], best->boss_phase);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medals_have(best->medals, medal)) {
            buffer_print(out, " %s", MEDAL_WORDS[medal]);
        }
    }
    buffer_print(out, "\n");
}

void stage_bests_write(const StageBests *bests, TextBuffer *out) {
    for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const StageBest *best = &bests->of[stage][difficulty];
            if (best->score || best->grade || best->boss_phase || best->medals) {
                write_best(best, stage + 1, difficulty, out);
            }
        }
    }
}
