#include "harmony.h"

#include <math.h>

/* Notes are looked at in slices, because a chord may change under them. */
enum { SLICES_PER_BEAT = 12, MINOR_THIRD = 3 };

typedef struct {
    int slices, agreeing, clashes;
} Tally;

static bool clashes_with(const Chord *chord, int pitch) {
    return !chord_contains(chord, pitch) &&
           (chord_contains(chord, pitch - 1) || (pitch - chord->root) % OCTAVE == MINOR_THIRD);
}

/* Returns whether the note clashes. */
static bool tally_note(Tally *tally, const Step *note, const Row *chords, double beats) {
    double slice = 1 / (beats * SLICES_PER_BEAT);
    int clashing = 0;
    for (int i = 0; i < lround(note->length / slice); i++) {
        const Chord *chord = row_chord_at(chords, note->position + i * slice);
        tally->slices++;
        tally->agreeing += chord_contains(chord, note->pitch);
        clashing += clashes_with(chord, note->pitch);
    }
    return clashing > SLICES_PER_BEAT;
}

static void tally_row(Tally *tally, const Piece *piece, const Section *section, size_t track) {
    const Row *row = &section->rows[track];
    for (int bar = 0; row->bars > 0 && bar < section->chords.bars; bar += row->bars) {
        for (size_t i = 0; i < row->count; i++) {
            Step note = row->steps[i];
            note.position += bar;
            if (note.kind == WRITTEN_NOTE &&
                tally_note(tally, &note, &section->chords, piece->beats)) {
                tally->clashes++;
                printf("%s: %s clashes in bar %d of %s\n", piece->name,
                       piece->tracks[track].instrument->name, (int)note.position + 1,
                       section->name);
            }
        }
    }
}

void harmony_report(const Piece *piece) {
    Tally tally = {0};
    for (size_t section = 0; section < piece->section_count; section++) {
        for (size_t track = 0; track < piece->track_count; track++) {
            tally_row(&tally, piece, &piece->sections[section], track);
        }
    }
    printf("%-14s %3.0f%% on chord tones, %d clashes\n", piece->name,
           100 * tally.agreeing / fmax(tally.slices, 1), tally.clashes);
}
