/* Between the game's cues and the sound player. */
#ifndef APP_SOUNDS_H
#define APP_SOUNDS_H

#include "game/core/cues.h"
#include "platform/sound_player.h"
#include "save/formats/settings.h"

/* An effect's place in it is its Sound, and a track's its Music. */
AudioLibrary sounds_library(void);

/* Call every frame. Gives the player the music, the volumes and the cued sounds, and clears those.
 */
void sounds_pass_on(SoundPlayer *player, Cues *cues, const Settings *settings);

#endif
