#include "game/adventure/battle.h"

#include "game/adventure/screens/story.h"

enum {
    LOST_TICKS = 100,
    /* The boss's explosion clears before the tally comes. */
    TALLY_DELAY_TICKS = 50
};

static void open_chapter(Journey *journey, Chapter chapter) {
    journey->chapter = chapter;
    journey->clock = 0;
    journey->page = 0;
}

static void note_progress(Battle *battle, bool at_boss) {
    RunStatus *status = &battle->run->status;
    if (!battle->run->launch.piloted) {
        status->progress.adventure_reached = 2 * (status->stage - 1) + at_boss;
    }
}

static void save_checkpoint(Battle *battle) {
    RunStatus *status = &battle->run->status;
    const Cat *cat = &battle->cat;
    if (!battle->run->launch.practice) {
        status->checkpoint =
            (Checkpoint){status->stage, battle->difficulty, status->score, cat->lives,
                         cat->bombs,    cat->weapon,        cat->power};
    }
}

static void begin_stage(Battle *battle, int number) {
    battle->run->status.stage = number;
    battle->stage = STAGES[number - 1];
    battle->run->cues->music = battle->stage->music;
    battle->field->visible = true;
    battle->wave_clock = 0;
    battle->tally = (Tally){0};
    battle->chain = (Chain){0};
    battle->pickups.count = 0;
    battle->effects.gloom = 0;
    enemies_remove_all(battle);
    cat_move_to(&battle->cat, CAT_HOME, true);
    battle->cat.swept_from = CAT_HOME;
    battle->journey = (Journey){.chapter = CHAPTER_STAGE, .title_ticks = TITLE_TICKS};
    note_progress(battle, false);
    save_checkpoint(battle);
}

/* A game begun further on gets some of the power that it would have gathered. */
static Checkpoint starting_point(const Run *run) {
    const Launch *launch = &run->launch;
    if (launch->resumed) {
        return run->profile->saved.checkpoint;
    }
    return (Checkpoint){.stage = launch->stage,
                        .difficulty = launch->difficulty,
                        .lives = STARTING_LIVES,
                        .bombs = BOMBS_A_LIFE,
                        .power = int_clamp(launch->stage + launch->at_boss, 1, MAX_POWER - 1)};
}

static void tell_story(Battle *battle, Chapter chapter) {
    open_chapter(&battle->journey, chapter);
    battle->field->visible = false;
    battle->run->cues->music = chapter == CHAPTER_ENDING ? MUSIC_ENDING : MUSIC_THEME;
}

void journey_start(Battle *battle) {
    const Launch *launch = &battle->run->launch;
    Checkpoint start = starting_point(battle->run);
    battle->difficulty = start.difficulty;
    battle->run->status.score = start.score;
    battle->cat.lives = start.lives;
    battle->cat.bombs = start.bombs;
    battle->cat.weapon = start.weapon;
    battle->cat.power = int_clamp(start.power, 1, MAX_POWER);
    begin_stage(battle, int_clamp(start.stage, 1, ADVENTURE_STAGES));

    if (launch->at_boss) {
        battle->wave_clock = ticks_of(stage_last_wave(battle->stage)->at);
        battle->journey.title_ticks = 0;
    } else if (start.stage <= 1 && !launch->resumed && !launch->practice && !launch->skips_story) {
        tell_story(battle, CHAPTER_OPENING);
    }
}

static void turn_page(Battle *battle) {
    Journey *journey = &battle->journey;
    if (journey->page + 1 < story_of(journey->chapter)->page_count) {
        journey->page++;
        journey->clock = 0;
    } else if (journey->chapter == CHAPTER_OPENING) {
        begin_stage(battle, 1);
    } else {
        battle->run->status.finished = true;
    }
}

static bool is_last_stage(const Battle *battle) {
    return battle->run->launch.practice || battle->run->status.stage == ADVENTURE_STAGES;
}

static void watch_stage(Battle *battle) {
    const Boss *boss = &battle->boss;
    if (battle->cat.gone) {
        battle->run->status.over = true;
        open_chapter(&battle->journey, CHAPTER_LOST);
    } else if (boss->kind && boss->kind->portrait) {
        battle->run->cues->music = battle->stage->boss_music;
        note_progress(battle, true);
    } else if (battle->wave_clock > ticks_of(stage_last_wave(battle->stage)->at)) {
        score_close_tally(battle);
        battle->run->status.cleared = is_last_stage(battle);
        open_chapter(&battle->journey, CHAPTER_TALLY);
        battle->journey.clock = -TALLY_DELAY_TICKS;
    }
}

static int tally_counted_ticks(const Battle *battle) {
    return (battle->tally.line_count + 1) * TALLY_LINE_TICKS;
}

static void count_tally(Battle *battle) {
    int clock = battle->journey.clock;
    if (clock == 0) {
        battle_sound(battle, SOUND_STAGE_CLEAR);
    } else if (clock > 0 && clock <= tally_counted_ticks(battle) && clock % TALLY_LINE_TICKS == 0) {
        battle_sound(battle, SOUND_TALLY);
    } else if (clock >= TALLY_TICKS) {
        open_chapter(&battle->journey, CHAPTER_DEPARTURE);
    }
}

static void depart(Battle *battle) {
    if (battle->run->launch.practice) {
        battle->run->status.finished = true;
    } else if (battle->journey.clock < FADE_TICKS) {
        return;
    } else if (is_last_stage(battle)) {
        tell_story(battle, CHAPTER_ENDING);
    } else {
        begin_stage(battle, battle->run->status.stage + 1);
    }
}

void journey_tick(Battle *battle) {
    Journey *journey = &battle->journey;
    journey->clock++;
    if (journey_tells_story(journey)) {
        if (journey->clock >= PAGE_TICKS) {
            turn_page(battle);
        }
        return;
    }
    journey->stage_ticks++;
    journey->title_ticks -= journey->title_ticks > 0;
    if (journey->chapter == CHAPTER_STAGE) {
        stage_tick(battle);
    }
    battle_step(battle);
    if (journey->chapter == CHAPTER_STAGE) {
        watch_stage(battle);
    } else if (journey->chapter == CHAPTER_TALLY) {
        count_tally(battle);
    } else if (journey->chapter == CHAPTER_DEPARTURE) {
        depart(battle);
    } else if (journey->clock >= LOST_TICKS) {
        battle->run->status.finished = true;
    }
}

bool journey_skip(Battle *battle) {
    Journey *journey = &battle->journey;
    if (journey_tells_story(journey)) {
        turn_page(battle);
    } else if (journey->chapter == CHAPTER_TALLY && journey->clock >= 0) {
        int counted = tally_counted_ticks(battle);
        journey->clock = journey->clock < counted ? counted : TALLY_TICKS;
    } else if (boss_shows_card(&battle->boss)) {
        battle->boss.clock = BOSS_CARD_TICKS;
    } else if (journey->title_ticks > FADE_TICKS) {
        journey->title_ticks = FADE_TICKS;
    } else {
        return false;
    }
    return true;
}

bool journey_is_fighting(const Battle *battle) {
    const Boss *boss = &battle->boss;
    bool lull = boss->kind && boss->kind->portrait &&
                (boss->state == BOSS_ARRIVING || boss->state == BOSS_FALLING);
    return battle->journey.chapter == CHAPTER_STAGE && !lull;
}

float journey_darkness(const Battle *battle) {
    const Journey *journey = &battle->journey;
    if (journey->chapter == CHAPTER_DEPARTURE && !battle->run->launch.practice) {
        return progress_of(journey->clock, FADE_TICKS);
    }
    /* A game that starts in a stage is in view at once, behind its count-in. */
    bool arrived = journey->chapter == CHAPTER_STAGE && battle->run->ticks > journey->clock;
    return arrived ? 1 - progress_of(journey->clock, FADE_TICKS) : 0;
}
