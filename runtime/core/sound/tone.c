#include "runtime/core/sound/tone.h"

#include "runtime/core/hash.h"

#define CYCLE (INT64_C(1) << 32)

/* Waves with no edges sound quieter, so they are given more room. */
enum { EDGED_PEAK = 6000, SMOOTH_PEAK = 10000 };

int64_t jw_tone_raise(int64_t value, JwNumber semitones) {
  if (!semitones)
    return value;
  int64_t octaves = jw_floor_divide(semitones, 12 * JW_ONE);
  int64_t part = (semitones - octaves * 12 * JW_ONE) * JW_FULL / (12 * JW_ONE);
  /* A cubic that is within a fifth of a cent of 2 to the power of `part`. */
  int64_t factor =
      JW_FULL + part * (45576 + part * (14873 + part * 5087 / JW_FULL) / JW_FULL) / JW_FULL;
  int64_t shift = 16 - octaves;
  return shift >= 0 ? value * factor >> shift : value * factor << -shift;
}

/* It starts at 0 and rises, as a sine does. */
static int64_t triangle(uint32_t phase) {
  int64_t from_trough = (uint32_t)(phase + CYCLE / 4) >> 14;
  return from_trough < 2 * JW_FULL ? from_trough - JW_FULL : 3 * JW_FULL - from_trough;
}

/* A quintic that is within a ten-thousandth. */
static int64_t sine(uint32_t phase) {
  int64_t x = triangle(phase), square = x * x / JW_FULL;
  return x * (102913 - square * (42081 - square * 4707 / JW_FULL) / JW_FULL) / JW_FULL;
}

JwNumber jw_tone_vibrato(JwNumber depth, JwNumber rate, int64_t sample) {
  return depth ? depth * sine((uint32_t)(jw_tone_step(rate) * sample)) / JW_FULL : 0;
}

/* Rounds off a rise from -1 to 1 at phase 0, over a sample on each side. A sheer edge has overtones
 * above what the rate can hold, which come back as whistles that are out of tune. */
static int64_t rounding(uint32_t phase, int64_t step) {
  int64_t distance = jw_least(phase, CYCLE - phase);
  if (distance >= step)
    return 0;
  int64_t nearness = JW_FULL - distance * JW_FULL / step;
  return (phase < CYCLE / 2 ? -nearness : nearness) * nearness / JW_FULL;
}

/* High for `width` of the cycle, and lowered or raised so that its mean is 0. */
static int64_t pulse(uint32_t phase, int64_t step, int64_t width) {
  int64_t mean = 2 * width * JW_FULL / CYCLE - JW_FULL;
  return (phase < width ? JW_FULL : -JW_FULL) - mean + rounding(phase, step) -
         rounding((uint32_t)(phase - width), step);
}

/* A new level eight times a cycle. */
static int64_t noise(uint64_t phase) {
  return (int64_t)(jw_hash_mix(jw_hash_mix(1, phase >> 29), 0) >> 47) - JW_FULL;
}

int64_t jw_tone_next(JwTone *tone, JwWave wave, int64_t step) {
  uint32_t phase = (uint32_t)tone->phase;
  step = jw_least(step, CYCLE / 2);
  tone->phase += (uint64_t)step;
  switch (wave) {
  case JW_WAVE_SQUARE:
    return pulse(phase, step, CYCLE / 2) * EDGED_PEAK / JW_FULL;
  case JW_WAVE_PULSE:
    return pulse(phase, step, CYCLE / 4) * EDGED_PEAK / JW_FULL;
  case JW_WAVE_TRIANGLE:
    return triangle(phase) * SMOOTH_PEAK / JW_FULL;
  case JW_WAVE_SAW:
    return (JW_FULL - (int64_t)(phase >> 15) + rounding(phase, step)) * EDGED_PEAK / JW_FULL;
  case JW_WAVE_SINE:
    return sine(phase) * SMOOTH_PEAK / JW_FULL;
  default:
    return noise(tone->phase) * SMOOTH_PEAK / JW_FULL;
  }
}

int64_t jw_tone_openness(JwNumber muffle) {
  return jw_tone_raise(JW_FULL, -muffle * 12 / 20);
}

int64_t jw_tone_muffle(JwTone *tone, int64_t sample, int64_t openness) {
  tone->muffled += (sample * JW_FULL - tone->muffled) * openness / JW_FULL;
  return tone->muffled / JW_FULL;
}
