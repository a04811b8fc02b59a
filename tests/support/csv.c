#include "support/csv.h"

#include "support/check.h"
#include <stdlib.h>
#include <string.h>

static int line_number(const Csv *csv) {
    return csv->row_count + 1;
}

static bool read_line(FILE *file, char *line) {
    if (!fgets(line, CSV_MAX_LINE, file)) {
        return false;
    }
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

Csv csv_open(const char *name) {
    Csv csv = {0};
    snprintf(csv.path, sizeof csv.path, "%s/tests/reference/%s", PROJECT_FOLDER, name);
    csv.file = fopen(csv.path, "r");
    if (!csv.file || !read_line(csv.file, csv.header)) {
        check_failed("the table cannot be read", csv.path, 1);
    }
    return csv;
}

bool csv_next(Csv *csv) {
    if (read_line(csv->file, csv->row)) {
        csv->row_count++;
        return true;
    }
    fclose(csv->file);
    if (csv->row_count == 0) {
        check_failed("the table has no rows", csv->path, 1);
    }
    return false;
}

static const char *next_field(const char *field) {
    const char *comma = strchr(field, ',');
    return comma ? comma + 1 : NULL;
}

const char *csv_text(Csv *csv, const char *column) {
    const char *name = csv->header;
    const char *value = csv->row;
    do {
        size_t length = strcspn(name, ",");
        if (length == strlen(column) && strncmp(name, column, length) == 0) {
            snprintf(csv->field, sizeof csv->field, "%.*s", (int)strcspn(value, ","), value);
            return csv->field;
        }
        name = next_field(name);
        value = next_field(value);
    } while (name && value);
    fputs("there is no such column\n", stderr);
    check_failed(column, csv->path, line_number(csv));
}

float csv_float(Csv *csv, const char *column) {
    const char *text = csv_text(csv, column);
    char *end = NULL;
    float value = strtof(text, &end);
    if (end == text || *end) {
        fprintf(stderr, "\"%s\" is not a number\n", text);
        check_failed(column, csv->path, line_number(csv));
    }
    return value;
}

int csv_int(Csv *csv, const char *column) {
    return (int)csv_float(csv, column);
}

void csv_check(Csv *csv, const char *column, double actual, double tolerance) {
    double expected = (double)csv_float(csv, column);
    check_near(actual, expected, tolerance, column, csv->path, line_number(csv));
}
