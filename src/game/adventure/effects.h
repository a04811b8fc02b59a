/* Everything that answers the player and decides nothing: particles, floating notes, shake, flash
 * and hit-stop. Full pools drop the newcomer. The calm setting takes away the shake and most of
 * the flash, and large flashes are spaced so that no second has more than three. */
#ifndef GAME_ADVENTURE_EFFECTS_H
#define GAME_ADVENTURE_EFFECTS_H

#include "game/adventure/basics.h"
#include "game/core/sounds.h"

enum { MAX_PARTICLES = 512, MAX_NOTES = 12, NOTE_SIZE = 16 };

typedef struct Particle {
    int picture; /* in ADVENTURE_ART */
    int frames;  /* if it plays several; otherwise it fades */
    Vec2 position, velocity;
    int age, life; /* ticks; a negative age is a wait */
    float scale, final_scale;
    float rotation, spin;
    Color color;
} Particle;

typedef struct Note {
    char text[NOTE_SIZE];
    Vec2 position;
    Color color;
    int ticks; /* left */
} Note;

typedef struct Effects {
    Particle particles[MAX_PARTICLES];
    int particle_count;
    Note notes[MAX_NOTES];
    float shake; /* points */
    float flash; /* opacity */
    int next_flash;
    int stop_ticks;
    float gloom; /* how far the scenery has dimmed for a boss */
    int quiet_until[SOUND_COUNT];
} Effects;

void effects_init(Battle *battle);
void effects_tick(Battle *battle);

void effects_add(Battle *battle, Particle particle);
void effects_note(Battle *battle, Vec2 position, Color color, const char *text);
void effects_note_points(Battle *battle, Vec2 position, Color color, int points);
void effects_shake(Battle *battle, float points);
void effects_flash(Battle *battle, float opacity);

/* Shake, flash and a 50 ms hit-stop: for big events only. */
void effects_jolt(Battle *battle);

/* The recipes, in fireworks.c. */
void effects_ring(Battle *battle, Vec2 centre, float radius, float final_radius, Color color);
void effects_twinkle(Battle *battle, Vec2 position);
void effects_muzzle(Battle *battle, Vec2 position);
void effects_graze(Battle *battle, Vec2 position);
void effects_impact(Battle *battle, Vec2 position, bool laser, bool harmed);
void effects_explode(Battle *battle, Vec2 position, float radius);
void effects_meow(Battle *battle, Vec2 position);
void effects_cat_hurt(Battle *battle, Vec2 position);

#endif
