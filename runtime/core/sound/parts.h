/* Sounds, and what the state knows of those that play. */
#pragma once

#include "runtime/core/part.h"

/* clang-format off */
/* Its data is a WAV or Ogg file. With none it is synthesised, and it may hold tracks. */
#define JW_SOUND_SETTINGS(S) \
  S(volume, "volume", JW_A_NUMBER(0, 100, 100), N_("Volume"), N_("How loud it is."), \
    .unit = N_("percent"))
JW_PART(JwSound, JW_SOUND_SETTINGS);

/* One voice of a synthesised tune. It has no name. */
#define JW_TRACK_SETTINGS(S) \
  S(notes, "notes", JW_A_TEXT, N_("Notes"), N_("The notes to play in turn."))
JW_PART(JwTrack, JW_TRACK_SETTINGS);
/* clang-format on */

/* Words only. */
typedef struct {
  int64_t music;
} JwSoundState;
