#include "runtime/core/sound/voices.h"

#include "runtime/core/parts.h"
#include "runtime/core/sound/source.h"

static JwNumber within(JwNumber number, int64_t least, int64_t most) {
  return jw_between(number, least * JW_ONE, most * JW_ONE);
}

bool jw_bank_has_sounds(const JwSoundBank *bank) {
  uint32_t at = 0;
  return jw_pack_next_child(bank->holder, JW_PART_SOUND, &at);
}

JwVoice jw_voice_new(const JwSoundBank *bank, JwValue name, int64_t frame, JwNumber volume,
                     JwNumber pitch, bool loops, uint64_t *work) {
  const JwSound *sound =
      name ? jw_child_named(bank->names, bank->holder, JW_PART_SOUND, name) : NULL;
  if (!sound)
    return (JwVoice){0};
  JwSoundSource source;
  jw_source_open(&source, sound, bank->texts, NULL);
  *work += 100 + source.tune.work + sound->part.data.size / 64;
  pitch = within(pitch, -JW_MAX_PITCH, JW_MAX_PITCH);
  int64_t length = jw_tone_raise(source.length, -pitch);
  return (JwVoice){
      .sound = name,
      .since = frame,
      .until = loops ? INT64_MAX : frame + jw_ceiling_divide(length * bank->fps, source.rate),
      .loops = loops,
      .volume = within(volume, 0, JW_MAX_VOLUME),
      .pitch = pitch,
  };
}

int64_t jw_voice_fade(const JwVoice *voice, int64_t frame) {
  int64_t age = frame - voice->since, left = jw_greatest(voice->until - frame, 0);
  int64_t in = voice->fade_in && age < voice->fade_in ? age * JW_FULL / voice->fade_in : JW_FULL;
  return jw_least(in, left < voice->fade_out ? left * JW_FULL / voice->fade_out : JW_FULL);
}

static void start(JwSoundState *state, JwVoice *place, JwVoice voice) {
  *place = voice;
  place->serial = ++state->last_serial;
}

void jw_voices_play_effect(JwSoundState *state, JwVoice voice) {
  JwVoice *nearest_end = state->effects, *oldest_alike = NULL;
  int alike = 0;
  for (JwVoice *other = state->effects; other < state->effects + JW_MAX_EFFECTS; other++) {
    if (other->until < nearest_end->until ||
        (other->until == nearest_end->until && other->serial < nearest_end->serial))
      nearest_end = other;
    if (other->sound != voice.sound || other->loops != voice.loops ||
        !jw_voice_is_playing(other, voice.since))
      continue;
    if (voice.loops || (other->since == voice.since && other->pitch == voice.pitch)) {
      other->volume = voice.volume;
      other->pitch = voice.pitch;
      return;
    }
    alike++;
    if (!oldest_alike || other->serial < oldest_alike->serial)
      oldest_alike = other;
  }
  start(state, alike >= JW_MAX_ALIKE ? oldest_alike : nearest_end, voice);
}

void jw_voices_stop_effects(JwSoundState *state, JwValue name) {
  for (int i = 0; i < JW_MAX_EFFECTS; i++)
    if (!name || state->effects[i].sound == name)
      state->effects[i] = (JwVoice){0};
}

void jw_voices_play_music(JwSoundState *state, JwVoice voice, int64_t fade) {
  JwVoice *music = &state->music;
  if (music->sound == voice.sound && music->loops == voice.loops &&
      jw_voice_is_playing(music, voice.since)) {
    music->volume = voice.volume;
    return;
  }
  jw_voices_stop_music(state, voice.since, fade);
  voice.fade_in = fade;
  start(state, music, voice);
}

void jw_voices_stop_music(JwSoundState *state, int64_t frame, int64_t fade) {
  JwVoice *old = &state->old_music;
  if (!fade) {
    *old = (JwVoice){0};
  } else if (jw_voice_is_playing(&state->music, frame)) {
    /* It fades from wherever its own fade in had got to. */
    *old = state->music;
    old->volume = old->volume * jw_voice_fade(old, frame) / JW_FULL;
    old->fade_in = 0;
    old->fade_out = fade;
    old->until = frame + fade;
  }
  state->music = (JwVoice){0};
}

static bool matches(const JwVoice *voice, JwValue name, int64_t frame) {
  return (!name || voice->sound == name) && jw_voice_is_playing(voice, frame);
}

bool jw_voices_are_playing(const JwSoundState *state, JwValue name, int64_t frame) {
  for (int i = 0; i < JW_MAX_EFFECTS; i++)
    if (matches(&state->effects[i], name, frame))
      return true;
  return matches(&state->music, name, frame);
}

void jw_voices_set_volume(JwSoundState *state, JwVolumeKind kind, JwNumber percent) {
  state->cuts[kind] = 100 * JW_ONE - within(percent, 0, 100);
}
