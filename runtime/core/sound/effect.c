#include "runtime/core/sound/synth.h"

/* The two fades are straight lines, and where they cross the lower one counts. */
static int64_t loudness(const JwSound *sound, int64_t at, int64_t length) {
  int64_t rise = length * jw_tone_percent(sound->fade_in) / JW_FULL;
  int64_t fall = length * jw_tone_percent(sound->fade_out) / JW_FULL;
  return jw_least(at < rise ? at * JW_FULL / rise : JW_FULL,
                  length - at < fall ? (length - at) * JW_FULL / fall : JW_FULL);
}

int64_t jw_effect_sample(const JwSound *sound, JwTone *tone, int64_t at) {
  int64_t length = jw_tone_samples(sound->length);
  int64_t through = at * sound->repeats % length * JW_FULL / length;
  JwNumber semitones =
      sound->slide * through / JW_FULL +
      (through >= jw_tone_percent(sound->second_note_at) ? sound->second_note : 0) +
      jw_tone_vibrato(sound->vibrato, sound->vibrato_rate, at);
  int64_t sample =
      jw_tone_next(tone, (JwWave)sound->wave, jw_tone_raise(jw_tone_step(sound->pitch), semitones));
  return jw_tone_muffle(tone, sample, jw_tone_openness(sound->muffle)) *
         loudness(sound, at, length) / JW_FULL;
}
