#include "save/formats/day.h"

#include <stdio.h>

int days_in_month(int year, int month) {
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && is_leap);
}

Day day_from_date(Date date) {
    int years = date.year - 1;
    Day day = 365 * years + years / 4 - years / 100 + years / 400 + date.day;
    for (int month = 1; month < date.month; month++) {
        day += days_in_month(date.year, month);
    }
    return day;
}

Date day_to_date(Day day) {
    Date date = {.year = day / 366 + 1, .month = 1, .day = 1};
    while (day_from_date((Date){date.year + 1, 1, 1}) <= day) {
        date.year++;
    }
    date.day += day - day_from_date(date);
    while (date.day > days_in_month(date.year, date.month)) {
        date.day -= days_in_month(date.year, date.month++);
    }
    return date;
}

/* Returns -1 unless they are all digits. */
static int read_digits(const char *text, int count) {
    int number = 0;
    for (int i = 0; i < count; i++) {
        if (text[i] < '0' || text[i] > '9') {
            return -1;
        }
        number = 10 * number + text[i] - '0';
    }
    return number;
}

bool word_to_day(Word word, Day *day) {
    const char *text = word.start;
    if (word.length != DATE_SIZE - 1 || text[4] != '-' || text[7] != '-') {
        return false;
    }
    Date date = {read_digits(text, 4), read_digits(text + 5, 2), read_digits(text + 8, 2)};
    if (date.year < 1 || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > days_in_month(date.year, date.month)) {
        return false;
    }
    *day = day_from_date(date);
    return true;
}

DateText day_text(Day day) {
    Date date = day_to_date(day);
    DateText result;
    /* The remainders show the compiler that it fits. */
    snprintf(result.text, sizeof result.text, "%04u-%02u-%02u", (unsigned)date.year % 10000,
             (unsigned)date.month % 100, (unsigned)date.day % 100);
    return result;
}
