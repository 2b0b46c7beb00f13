/* Starting and stopping sounds. This changes only the state, so a game plays alike whether or not
 * anything is listening. A mixer follows the state.
 *
 * Volumes, pitches and fades may be any numbers, and are brought within their ranges. */
#pragma once

#include "runtime/core/sound/parts.h"

enum { JW_MAX_VOLUME = 400, JW_MAX_PITCH = 24, JW_MAX_FADE_SECONDS = 3600, JW_MAX_ALIKE = 4 };

/* What never changes about a game's sounds. */
typedef struct {
  const JwPackPart *holder; /* Its children are the sounds. */
  const JwPool *names;
  const JwStore *texts;
  uint32_t fps;
} JwSoundBank;

bool jw_bank_has_sounds(const JwSoundBank *bank);

/* A voice that starts on this frame, or with no such sound one that is all zeros. The effort of
 * measuring the sound is added to `work`. */
JwVoice jw_voice_new(const JwSoundBank *bank, JwValue name, int64_t frame, JwNumber volume,
                     JwNumber pitch, bool loops, uint64_t *work);

static inline bool jw_voice_is_playing(const JwVoice *voice, int64_t frame) {
  return voice->sound && frame < voice->until;
}

/* How far its fades have it turned up, in 65,536ths. */
int64_t jw_voice_fade(const JwVoice *voice, int64_t frame);

/* A sound that loops already, or that started on this frame at this pitch, is not started again,
 * but takes the new volume and pitch. With no room, the voice nearest its end gives way. */
void jw_voices_play_effect(JwSoundState *state, JwVoice voice);

/* 0 stops them all. */
void jw_voices_stop_effects(JwSoundState *state, JwValue name);

/* Music that is playing already goes on, at the new volume. Fades are in frames. */
void jw_voices_play_music(JwSoundState *state, JwVoice voice, int64_t fade);
void jw_voices_stop_music(JwSoundState *state, int64_t frame, int64_t fade);

/* As an effect or as the music. 0 asks about any. */
bool jw_voices_are_playing(const JwSoundState *state, JwValue name, int64_t frame);

void jw_voices_set_volume(JwSoundState *state, JwVolumeKind kind, JwNumber percent);
