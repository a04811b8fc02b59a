#include "sound.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FULL_SCALE = 32767, BYTES_PER_FRAME = 4 };

bool sound_create(Sound *sound, size_t count, bool loops) {
    *sound = (Sound){count ? calloc(count, sizeof(Frame)) : NULL, count, loops};
    if (!sound->frames) {
        fprintf(stderr, "cannot make a sound of %zu frames\n", count);
        return false;
    }
    return true;
}

void sound_destroy(Sound *sound) {
    free(sound->frames);
    *sound = (Sound){0};
}

static double decode(const unsigned char *bytes) {
    int value = bytes[0] | bytes[1] << 8;
    return (double)(value > FULL_SCALE ? value - 65536 : value) / FULL_SCALE;
}

bool sound_read(Sound *sound, const char *path, bool loops) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    bool ok = size > 0 && fseek(file, 0, SEEK_SET) == 0 &&
              sound_create(sound, (size_t)size / BYTES_PER_FRAME, loops);
    for (size_t i = 0; ok && i < sound->count; i++) {
        unsigned char bytes[BYTES_PER_FRAME] = {0};
        ok = fread(bytes, sizeof bytes, 1, file) == 1;
        sound->frames[i] = (Frame){decode(bytes), decode(bytes + 2)};
    }
    fclose(file);
    if (!ok) {
        fprintf(stderr, "%s: empty or unreadable\n", path);
    }
    return ok;
}

static bool write_sample(FILE *file, double sample) {
    unsigned long bits = (unsigned long)lround(sample * FULL_SCALE);
    unsigned char bytes[] = {(unsigned char)bits, (unsigned char)(bits >> 8)};
    return fwrite(bytes, sizeof bytes, 1, file) == 1;
}

bool sound_write(const Sound *sound, const char *path) {
    FILE *file = fopen(path, "wb");
    bool ok = file != NULL;
    for (size_t i = 0; ok && i < sound->count; i++) {
        ok = write_sample(file, sound->frames[i].left) &&
             (!sound->loops || write_sample(file, sound->frames[i].right));
    }
    if (!file || fclose(file) != 0 || !ok) {
        perror(path);
        return false;
    }
    return true;
}

void sound_scale(Sound *sound, double gain) {
    for (size_t i = 0; i < sound->count; i++) {
        sound->frames[i].left *= gain;
        sound->frames[i].right *= gain;
    }
}

void sound_add(Sound *sound, const Sound *other, double gain) {
    for (size_t i = 0; i < sound->count; i++) {
        sound->frames[i].left += other->frames[i].left * gain;
        sound->frames[i].right += other->frames[i].right * gain;
    }
}

double frame_peak(Frame frame) {
    return fmax(fabs(frame.left), fabs(frame.right));
}

double sound_peak(const Sound *sound) {
    double peak = 0;
    for (size_t i = 0; i < sound->count; i++) {
        peak = fmax(peak, frame_peak(sound->frames[i]));
    }
    return peak;
}
