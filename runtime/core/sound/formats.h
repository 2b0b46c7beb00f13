/* The readers behind file.h. Each is given a file that starts as its format should. */
#pragma once

#include "runtime/core/sound/file.h"

#define JW_SOUND_DAMAGED \
  "is damaged or cut short, so it cannot play. Save it again, and choose that file."

const char *jw_wav_open(JwSoundFile *file, JwBlob data);
const char *jw_ogg_open(JwSoundFile *file, JwBlob data, bool thoroughly);
