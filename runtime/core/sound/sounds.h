/* A game's sounds. voices.h has the rules. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/sound/voices.h"

static inline JwSoundBank jw_sounds_bank(const JwPack *pack) {
  return (JwSoundBank){&pack->settings->part, &pack->names, &pack->store, pack->fps};
}

/* Whenever the game starts, is reset or is loaded. All falls silent, and the volumes stay. */
void jw_sounds_reset(JwGame *game);

/* Plays an effect once, as it is. A name that is no sound's does nothing. */
void jw_sounds_play(JwGame *game, JwValue name);
