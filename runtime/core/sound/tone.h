/* The waves that effects and tunes are made of, in whole numbers.
 *
 * Levels and other fractions count in 65,536ths. */
#pragma once

#include "runtime/core/sound/parts.h"

enum { JW_SOUND_RATE = 44100, JW_FULL = 65536 };

/* All zeros is the start of a wave. */
typedef struct {
  uint64_t phase;  /* A cycle is 2^32. */
  int64_t muffled; /* What the filter last gave. */
} JwTone;

static inline int64_t jw_tone_percent(JwNumber percent) {
  return percent * JW_FULL / (100 * JW_ONE);
}

static inline int64_t jw_tone_samples(JwNumber seconds) {
  return seconds * JW_SOUND_RATE / JW_ONE;
}

/* How much phase a sample adds at this pitch. */
static inline int64_t jw_tone_step(JwNumber hertz) {
  return hertz / 1000 * (INT64_C(1) << 32) / (JW_SOUND_RATE * INT64_C(1000));
}

/* Doubles a value below 2^32 for every 12 semitones, of which there are at most 240 either way. */
int64_t jw_tone_raise(int64_t value, JwNumber semitones);

/* How many semitones a vibrato adds at this sample. */
JwNumber jw_tone_vibrato(JwNumber depth, JwNumber rate, int64_t sample);

/* The next sample of a wave, at the size of an effect. */
int64_t jw_tone_next(JwTone *tone, JwWave wave, int64_t step);

/* Each sample closes this share of the gap to the wave, and it halves for each 20 percent. */
int64_t jw_tone_openness(JwNumber muffle);
int64_t jw_tone_muffle(JwTone *tone, int64_t sample, int64_t openness);
