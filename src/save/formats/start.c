#include "save/formats/start.h"

#include "engine/memory.h"
#include <string.h>

/* notation, min, max, expected, words */
static const ValueType MODE_TYPE = {AS_CHOICE, 0, MODE_COUNT - 1,
                                    "classic, adventure, rooftops or daily", MODE_WORDS};

#define AT(member) offsetof(Start, member)

static const Field FIELDS[] = {
    /* name, offset, type, modes, required */
    {"mode", AT(mode), &MODE_TYPE, IN_ALL, true},
    {"rules", AT(rules), &(ValueType){AS_NUMBER, 1, INT32_MAX}, IN_ALL & ~IN_CLASSIC, true},
    {"seed", AT(seed), &(ValueType){AS_NUMBER, 0, UINT32_MAX}, IN_ALL & ~IN_DAILY, true},
    {"date", AT(day), &DAY_TYPE, IN_DAILY, true},
    {"difficulty", AT(difficulty), &DIFFICULTY_TYPE, IN_ADVENTURE, true},
    {"stage", AT(stage), &STAGE_TYPE, IN_ADVENTURE, true},
    {"practice", AT(practice), &SWITCH_TYPE, IN_ADVENTURE},
    {"at-boss", AT(at_boss), &SWITCH_TYPE, IN_ADVENTURE},
    {"boss-phase", AT(boss_phase), &(ValueType){AS_NUMBER, 1, MAX_BOSS_PHASES}, IN_ADVENTURE},
    {"skip-story", AT(skips_story), &SWITCH_TYPE, IN_ADVENTURE},
    {"weapon", AT(weapon), &WEAPON_TYPE, IN_ADVENTURE},
    {"score", AT(score), &SCORE_TYPE, IN_ADVENTURE},
    {"lives", AT(lives), &(ValueType){AS_NUMBER, 0, MAX_LIVES}, IN_ADVENTURE},
    {"bombs", AT(bombs), &(ValueType){AS_NUMBER, 0, MAX_BOMBS}, IN_ADVENTURE},
    {"power", AT(power), &(ValueType){AS_NUMBER, 1, MAX_POWER}, IN_ADVENTURE},
    {"players", AT(players), &(ValueType){AS_NUMBER, 1, MAX_PLAYERS}, IN_ADVENTURE},
    {"cat", AT(cats[0]), &CAT_TYPE, IN_ADVENTURE},
    {"cat-2", AT(cats[1]), &CAT_TYPE, IN_ADVENTURE},
    {"auto-bomb", AT(auto_bombs[0]), &SWITCH_TYPE, IN_ADVENTURE | IN_DAILY},
    {"auto-bomb-2", AT(auto_bombs[1]), &SWITCH_TYPE, IN_ADVENTURE},
    {NULL}};

CatId start_cat(const Start *start, int player) {
    if (player == 0 || start->cats[player] != start->cats[0]) {
        return start->cats[player];
    }
    return start->cats[0] == CAT_TABBY ? CAT_PEPPER : CAT_TABBY;
}

/* `lines` holds the line on which each field was given, or 0. */
static bool check_values(const Start *start, const int *lines, int next_line, Problem *problem) {
    for (const Field *field = FIELDS; field->name; field++) {
        int line = lines[field - FIELDS];
        if (line && !field_is_in(field, start->mode)) {
            return problem_set(problem, line, "mode %s has no '%s'", MODE_WORDS[start->mode],
                               field->name);
        }
        if (!line && field_is_in(field, start->mode) && field->required) {
            return problem_set(problem, next_line, "expected '%s' and its value", field->name);
        }
    }
    if (start->boss_phase > 0 && !start->at_boss) {
        return problem_set(problem, next_line, "expected 'at-boss', which goes with boss-phase");
    }
    if (start->power == 0 && (start->lives > 0 || start->bombs > 0)) {
        return problem_set(problem, next_line, "expected 'power', which goes with lives and bombs");
    }
    return true;
}

static bool is_name(Word word) {
    return upper_case(word.start[0]) >= 'A' && upper_case(word.start[0]) <= 'Z';
}

bool start_read(TextReader *reader, Start *start, Problem *problem) {
    int lines[COUNT_OF(FIELDS)] = {0};
    *start = (Start){0};
    Line line;
    for (TextReader rest = *reader; text_read_line(&rest, &line) && is_name(line.words[0]);
         *reader = rest) {
        const Field *field = fields_find(FIELDS, &line, problem);
        if (field && lines[field - FIELDS]) {
            return problem_set(problem, line.number, "%s is given twice", field->name);
        }
        if (!field || !field_read(field, &line, 1, line.count, start, problem)) {
            return false;
        }
        lines[field - FIELDS] = line.number;
        if (lines[0] && start->rules > NEWEST_RULES[start->mode]) {
            return problem_set(problem, line.number, "version %d of the rules needs a newer game",
                               start->rules);
        }
    }
    return check_values(start, lines, line.number + (line.count == 0), problem);
}

Start start_write(const Start *start, TextBuffer *out) {
    Start whole = *start;
    whole.rules = start->rules ? start->rules : NEWEST_RULES[start->mode];
    for (const Field *field = FIELDS; field->name; field++) {
        if (!field_is_in(field, start->mode)) {
            memset(field_in(field, &whole), 0, field_size(field));
        } else if (field->required || field_differs(field, start, &(Start){0})) {
            field_write_line(field, &whole, out);
        }
    }
    return whole;
}
