/* Ready-made sounds: families of effects, instruments for channels, and an empty tune.
 *
 * Labels are marked for translation, not translated. */
#pragma once

#include "editor/project/part.h"

typedef enum {
  JW_EFFECT_JUMP,
  JW_EFFECT_COIN,
  JW_EFFECT_HIT,
  JW_EFFECT_LASER,
  JW_EFFECT_EXPLOSION,
  JW_EFFECT_POWER_UP,
  JW_EFFECT_BLIP,
  JW_EFFECT_FAMILIES,
} JwEffectFamily;

/* Sets all that shapes an effect. Its volume stays. */
void jw_effect_generate(JwPart *sound, JwEffectFamily family, GRand *random);

/* Moves its settings a little. What is off stays off, and what rises still does. */
void jw_effect_vary(JwPart *sound, GRand *random);

typedef struct {
  const char *label;
  const char *wave, *fade, *vibrato, *muffle;
} JwVoicing;

/* Ended by one with no label. */
extern const JwVoicing JW_VOICINGS[];

/* The one that a track sounds like, or NULL. */
const JwVoicing *jw_voicing_of(const JwPart *track);

/* Its notes follow it to drums and back. */
void jw_tune_set_voicing(JwPart *sound, int channel, const JwVoicing *voicing);

/* Four silent channels of four bars, in a scale that has no wrong notes. */
void jw_sound_make_tune(JwPart *sound);

/* Removes its tracks, and the settings that only a tune has. */
void jw_sound_make_effect(JwPart *sound);

/* Adds a silent one. Gives its id. */
int jw_tune_add_channel(JwPart *sound);
