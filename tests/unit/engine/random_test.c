#include "engine/memory.h"
#include "support/check.h"
#include <meowstar/random.h>

static void it_gives_the_known_outputs_of_splitmix64(void) {
    Random zero = {0};
    CHECK(random_next(&zero) == 0xe220a8397b1dcdafU);
    CHECK(random_next(&zero) == 0x6e789e6aa1b965f4U);
    CHECK(random_next(&zero) == 0x06c45d188009454fU);

    Random other = {1234567};
    CHECK(random_next(&other) == 6457827717110365317U);
    CHECK(random_next(&other) == 3203168211198807973U);
    CHECK(random_next(&other) == 9817491932198370423U);
}

static void a_die_shows_each_face_about_as_often(void) {
    Random random = {1};
    int rolls[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int face = random_below(&random, COUNT_OF(rolls));
        CHECK(face >= 0 && face < COUNT_OF(rolls));
        rolls[face]++;
    }
    for (int face = 0; face < COUNT_OF(rolls); face++) {
        CHECK_NEAR(rolls[face], 10000, 400);
    }
}

static void a_range_is_filled_from_end_to_end(void) {
    Random random = {2};
    float least = 0;
    float most = 0;
    for (int i = 0; i < 10000; i++) {
        float value = random_between(&random, -3, 5);
        least = value < least ? value : least;
        most = value > most ? value : most;
    }
    CHECK(least >= -3 && least < -2.99f);
    CHECK(most <= 5 && most > 4.99f);
}

int main(void) {
    RUN(it_gives_the_known_outputs_of_splitmix64);
    RUN(a_die_shows_each_face_about_as_often);
    RUN(a_range_is_filled_from_end_to_end);
    return 0;
}
