/* Turns the voices in a state into samples, with whole numbers alone.
 *
 * A mixer is outside the state and never changes it. It starts and stops what it plays by the
 * game's frames, but plays it by the audio device's clock, so a slow frame never breaks up music.
 * It is not safe to use from two threads at once. */
#pragma once

#include "runtime/core/sound/source.h"
#include "runtime/core/sound/voices.h"

typedef struct JwMixer JwMixer;

/* What the bank refers to must outlive it. NULL means no memory. */
JwMixer *jw_mixer_new(JwSoundBank bank, JwDecoder decoder);
void jw_mixer_free(JwMixer *mixer);

/* After a frame, or a few. If the game has gone back, or on by over a second, each sound is taken
 * up where it would be by now. */
void jw_mixer_follow(JwMixer *mixer, const JwSoundState *state, int64_t frame);

/* Falls silent, and takes each sound up where it would be when it next follows. */
void jw_mixer_hush(JwMixer *mixer);

bool jw_mixer_is_silent(const JwMixer *mixer);

/* The next samples, at JW_SOUND_RATE. */
void jw_mixer_mix(JwMixer *mixer, JwStereo *samples, uint32_t count);
