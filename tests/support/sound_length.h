/* How long the core takes a sound to be. */
#pragma once

#include "runtime/core/parts.h"
#include "runtime/core/sound/source.h"
#include "runtime/core/sound/voices.h"

/* 0 if there is none of that name that can be played. */
static inline JwNumber sound_seconds(const JwSoundBank *bank, JwValue name) {
  const JwSound *sound = jw_child_named(bank->names, bank->holder, JW_PART_SOUND, name);
  if (!sound)
    return 0;
  JwSoundSource source;
  jw_source_open(&source, sound, bank->texts, NULL);
  return source.length * JW_ONE / source.rate;
}
