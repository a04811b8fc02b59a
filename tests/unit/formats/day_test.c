/* Dates, and each day's best. */
#include "game/core/standing.h"
#include "save/formats/records.h"
#include "support/check.h"
#include <string.h>

static Day day_of(const char *text) {
    Day day = 0;
    word_to_day((Word){text, strlen(text)}, &day);
    return day;
}

static void days_agree_with_the_calendar(void) {
    CHECK_EQUAL(day_of("0001-01-01"), 1);
    CHECK_EQUAL(day_of("1970-01-01"), 719163);
    CHECK_EQUAL(day_of("9999-12-31"), LAST_DAY);
    CHECK_EQUAL(day_of_week(day_of("2000-02-29")), 1);
    CHECK_EQUAL(day_of("2100-03-01") - day_of("2100-02-28"), 1);
    for (Day day = 1; day <= LAST_DAY; day += day > 730000 && day < 742000 ? 1 : 97) {
        CHECK_EQUAL(day_of(day_text(day).text), day);
    }
}

static void a_date_must_exist_and_be_written_in_full(void) {
    const char *const wrong[] = {"2027-02-29", "2100-02-29", "2027-04-31",  "2027-13-01",
                                 "2027-00-10", "2027-01-00", "0000-01-01",  "2027-1-1",
                                 "2027/01/01", "+027-01-01", "2027-01-011", ""};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        CHECK_EQUAL(day_of(wrong[i]), 0);
    }
}

static void a_day_keeps_its_best_and_a_tie_keeps_the_first(void) {
    static DailyBests bests;
    daily_bests_add(&bests, &(Record){.day = 12, .id = 1, .score = 500});
    daily_bests_add(&bests, &(Record){.day = 10, .id = 2, .score = 100});
    daily_bests_add(&bests, &(Record){.day = 12, .id = 3, .score = 900});
    daily_bests_add(&bests, &(Record){.day = 12, .id = 4, .score = 900});
    daily_bests_add(&bests, &(Record){.day = 10, .id = 5, .score = 50});
    CHECK(bests.count == 2 && bests.all[0].id == 2 && bests.all[1].id == 3);
    CHECK_EQUAL(daily_bests_streak(&bests, 13), 1);
    daily_bests_add(&bests, &(Record){.day = 11, .id = 6, .score = 1});
    CHECK(daily_bests_streak(&bests, 12) == 3 && daily_bests_streak(&bests, 14) == 0);
}

static void a_full_list_drops_its_oldest_day(void) {
    static DailyBests bests;
    for (Day day = 1; day <= MAX_DAILY_BESTS; day++) {
        daily_bests_add(&bests, &(Record){.day = 2 * day, .score = day});
    }
    CHECK(!daily_bests_would_take(&bests, 1, 999));
    daily_bests_add(&bests, &(Record){.day = 7, .score = 99});
    CHECK(bests.count == MAX_DAILY_BESTS && !daily_bests_find(&bests, 2));
    CHECK(bests.all[0].day == 4 && bests.all[2].score == 99 && bests.all[3].day == 8);
}

static void a_bad_line_loses_only_its_own_day(void) {
    static Records records;
    const char *text = "meowstar-records 2\r\n"
                       "Daily 2027-01-02, 4200, 80, 3, 0000000A auto-bomb\r\n"
                       "daily 2027-02-30 100 100 1 0000000b\r\n"
                       "daily 2027-01-01 100 100 1 0000000c\r\n"
                       "daily 2027-01-03 100 100 1 0000";
    CHECK_EQUAL(records_read(text, strlen(text), &records).count, 2);
    TextBuffer out = {0};
    records_write(&records, &out);
    buffer_append(&out, "", 1);
    CHECK_CONTAINS(out.text, "\ndaily 2027-01-01 100 100 1 0000000c\n"
                             "daily 2027-01-02 4200 80 3 0000000a auto-bomb\n");
    CHECK_EQUAL(records.daily.count, 2);
    buffer_free(&out);
}

int main(void) {
    RUN(days_agree_with_the_calendar);
    RUN(a_date_must_exist_and_be_written_in_full);
    RUN(a_day_keeps_its_best_and_a_tie_keeps_the_first);
    RUN(a_full_list_drops_its_oldest_day);
    RUN(a_bad_line_loses_only_its_own_day);
    return 0;
}
