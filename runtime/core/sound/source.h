/* Any sound as a run of samples at its own rate. Nothing is decoded before it is needed. */
#pragma once

#include "runtime/core/sound/file.h"
#include "runtime/core/sound/synth.h"

/* Plays Ogg Vorbis, which takes floating point and so cannot be done in the core. */
typedef struct {
  void *(*open)(JwBlob file); /* NULL if it cannot. */
  bool (*seek)(void *stream, uint32_t sample);
  uint32_t (*read)(void *stream, JwStereo *samples, uint32_t count);
  void (*close)(void *stream);
} JwDecoder;

typedef enum { JW_SOURCE_OF_EFFECT, JW_SOURCE_OF_TUNE, JW_SOURCE_OF_FILE } JwSourceKind;

typedef struct {
  const JwSound *sound;
  JwSourceKind kind;
  uint32_t rate;
  int64_t length, at; /* A sound that cannot be played has no length. */
  JwSoundFile file;
  const JwDecoder *decoder;
  void *stream;
  JwTune tune;
  JwTone tone;
} JwSoundSource;

/* With no decoder it can only be measured, which is quick and needs no closing. */
void jw_source_open(JwSoundSource *source, const JwSound *sound, const JwStore *texts,
                    const JwDecoder *decoder);

void jw_source_seek(JwSoundSource *source, int64_t at);

/* Gives how many there were, which is 0 at the end. */
uint32_t jw_source_read(JwSoundSource *source, JwStereo *samples, uint32_t count);

void jw_source_close(JwSoundSource *source);

static inline int16_t jw_sample_limit(int64_t level) {
  return (int16_t)jw_greatest(INT16_MIN, jw_least(level, INT16_MAX));
}
