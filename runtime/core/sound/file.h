/* What a WAV or Ogg Vorbis file holds, read from bytes that may be damaged. */
#pragma once

#include "runtime/core/part.h"

enum { JW_MAX_SOUND_RATE = 768000, JW_MAX_SOUND_CHANNELS = 8 };

/* One moment of sound. */
typedef struct {
  int16_t left, right;
} JwStereo;

typedef enum { JW_CODING_WHOLE, JW_CODING_FLOAT, JW_CODING_VORBIS } JwCoding;

typedef struct {
  JwCoding coding;
  uint32_t rate, channels;
  int64_t length;         /* In samples. */
  const uint8_t *samples; /* These two are only for a WAV. */
  uint32_t width;         /* The bytes in one channel of one sample. */
} JwSoundFile;

/* These give NULL, or what is wrong and what to do, as words that follow the sound's name. */

/* Quick, as it reads only headers. */
const char *jw_sound_file_open(JwSoundFile *file, JwBlob data);

/* Also adds up an Ogg file's checksums, which must be done before it is decoded. */
const char *jw_sound_file_check(JwSoundFile *file, JwBlob data);

/* Of more than two channels it takes the first two. */
JwStereo jw_wav_sample(const JwSoundFile *file, int64_t index);
