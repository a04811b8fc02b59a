#include <meowstar/geometry.h>
#include <meowstar/random.h>

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int random_below(Random *random, int count) {
    return (int)(((random_next(random) >> 32) * (uint64_t)count) >> 32);
}

float random_between(Random *random, float least, float most) {
    /* A float holds 24 bits exactly. */
    float fraction = (float)(random_next(random) >> 40) / (float)(1 << 24);
    return float_lerp(least, most, fraction);
}
