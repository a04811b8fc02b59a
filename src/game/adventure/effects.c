#include "game/adventure/battle.h"

#include "game/ui/art.h"
#include "game/ui/shapes.h"
#include "game/ui/text_format.h"
#include <stdio.h>
#include <string.h>

#define PARTICLE_DRAG 0.93f
#define NOTE_RISE 26.0f
#define NOTE_SPACING 13.0f
#define CALM_FLASH_SHARE 0.25f

enum { NOTE_TICKS = 60, FLASH_SPACING_TICKS = 24, HIT_STOP_TICKS = 3 };

static void draw_particle(DrawList *list, const Particle *particle, float blend) {
    float age = larger((float)particle->age - 1 + blend, 0);
    float progress = age / (float)particle->life;
    float eased = 1 - (1 - progress) * (1 - progress);
    int frame = (int)(progress * (float)particle->frames);
    draw_picture(list, &ADVENTURE_ART[particle->picture + frame],
                 vec2_advance(particle->position, particle->velocity, (blend - 1) * TICK_SECONDS),
                 float_lerp(particle->scale, particle->final_scale, eased),
                 particle->rotation + particle->spin * age * TICK_SECONDS,
                 color_faded(particle->color, (particle->frames ? 4.0f : 2.0f) * (1 - progress)));
}

static void paint_particles(const Node *node, DrawList *list) {
    const Battle *battle = node->owner;
    for (int i = 0; i < battle->effects.particle_count; i++) {
        if (battle->effects.particles[i].age >= 0) {
            draw_particle(list, &battle->effects.particles[i], battle_blend(battle, list));
        }
    }
}

/* The flash lies under the cat and the bullets, and so never hides them. */
static void paint_notes(const Node *node, DrawList *list) {
    const Effects *effects = &((const Battle *)node->owner)->effects;
    draw_filled_rect(list, (Rect){-10, -10, SCREEN_WIDTH + 20, SCREEN_HEIGHT + 20},
                     color_faded(COLOR_WHITE, effects->flash));
    for (int i = 0; i < MAX_NOTES; i++) {
        const Note *note = &effects->notes[i];
        if (note->ticks > 0) {
            draw_text(list, &FONT_SMALL, note->text, note->position, 0.5f,
                      color_faded(note->color, progress_of(note->ticks, NOTE_TICKS / 4)));
        }
    }
}

void effects_init(Battle *battle) {
    battle_add_painter(battle, LAYER_PARTICLES, paint_particles);
    battle_add_painter(battle, LAYER_NOTES, paint_notes);
}

void effects_add(Battle *battle, Particle particle) {
    if (battle->effects.particle_count < MAX_PARTICLES) {
        battle->effects.particles[battle->effects.particle_count++] = particle;
    }
}

/* A note that would cover one with the same words is dropped, and any other goes above it. */
void effects_note(Battle *battle, Vec2 position, Color color, const char *text) {
    float half_width = font_measure(&FONT_SMALL, text).x / 2 + 2;
    position = vec2(float_clamp(position.x, half_width, SCREEN_WIDTH - half_width),
                    smaller(position.y + 34, SCREEN_HEIGHT - 80));
    Note *free_note = NULL;
    for (Note *note = battle->effects.notes; note != battle->effects.notes + MAX_NOTES; note++) {
        if (note->ticks == 0) {
            free_note = note;
        } else if (fabsf(note->position.x - position.x) < half_width + 24 &&
                   fabsf(note->position.y - position.y) < NOTE_SPACING) {
            if (strcmp(note->text, text) == 0) {
                return;
            }
            position.y = note->position.y + NOTE_SPACING;
        }
    }
    if (free_note) {
        *free_note = (Note){.position = position, .color = color, .ticks = NOTE_TICKS};
        snprintf(free_note->text, sizeof free_note->text, "%s", text);
    }
}

void effects_note_points(Battle *battle, Vec2 position, Color color, int points) {
    effects_note(battle, position, color, format_text("%d", points).text);
}

void effects_shake(Battle *battle, float points) {
    if (!battle->run->profile->settings.calm) {
        battle->effects.shake = larger(battle->effects.shake, points);
    }
}

void effects_flash(Battle *battle, float opacity) {
    Effects *effects = &battle->effects;
    if (battle->clock >= effects->next_flash) {
        effects->next_flash = battle->clock + FLASH_SPACING_TICKS;
        effects->flash = opacity * (battle->run->profile->settings.calm ? CALM_FLASH_SHARE : 1);
    }
}

void effects_jolt(Battle *battle) {
    effects_shake(battle, 6);
    effects_flash(battle, 0.4f);
    battle->effects.stop_ticks = HIT_STOP_TICKS;
}

static void move_particles(Effects *effects) {
    int kept = 0;
    for (int i = 0; i < effects->particle_count; i++) {
        Particle *particle = &effects->particles[i];
        if (++particle->age > 0) {
            particle->velocity = vec2_scale(particle->velocity, PARTICLE_DRAG);
            particle->position = vec2_advance(particle->position, particle->velocity, TICK_SECONDS);
        }
        if (particle->age < particle->life) {
            effects->particles[kept++] = *particle;
        }
    }
    effects->particle_count = kept;
}

void effects_tick(Battle *battle) {
    Effects *effects = &battle->effects;
    move_particles(effects);
    for (int i = 0; i < MAX_NOTES; i++) {
        effects->notes[i].ticks -= effects->notes[i].ticks > 0;
        effects->notes[i].position.y += NOTE_RISE * TICK_SECONDS;
    }
    effects->flash = larger(effects->flash - 0.025f, 0);
    effects->shake = larger(effects->shake - 0.3f, 0);
    effects->gloom = float_clamp(effects->gloom + (battle->boss.kind ? 0.02f : -0.02f), 0, 1);
    battle->field->position = heading_vector(137 * (float)(battle->clock % 360), effects->shake);
}
