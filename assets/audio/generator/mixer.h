/* Makes the finished sound of a piece. Each track is measured and brought to the level that the
 * score asks for, so the balance does not depend on the instrument; then come the echo, the hall,
 * the piece's own loudness and the limiter. An effect is folded to mono and cut where it has died.
 */
#ifndef MIXER_H
#define MIXER_H

#include "score.h"
#include "sound.h"

/* Takes count from 0, and differ in pitch and noise. Destroy `mix` even after a failure. */
bool mixer_render(Sound *mix, const Piece *piece, size_t take);

#endif
