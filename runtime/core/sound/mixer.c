#include "runtime/core/sound/mixer.h"

#include <stdlib.h>

#include "runtime/core/parts.h"

#define WHOLE_SAMPLE (INT64_C(1) << 32)

enum {
  VOICES = JW_MAX_EFFECTS + 2,
  CHANNELS = 2 * VOICES, /* Each voice, and the one that is dying away for it. */
  BLOCK = 256,
  GAIN_STEP = JW_FULL / 256, /* A gain that leapt would click. */
};

typedef struct {
  JwVoice voice;
  bool is_followed; /* Its voice is in the state. */
  bool is_sounding;
  JwSoundSource source; /* It stays open afterwards, as the sound is likely to be played again. */
  int64_t gain, wanted_gain;
  int64_t step, fraction; /* Of the way from `before` to `after`. */
  JwStereo before, after, block[BLOCK];
  uint32_t block_at, block_size, past_end;
} Channel;

struct JwMixer {
  JwSoundBank bank;
  JwDecoder decoder;
  int64_t frame; /* The last that it followed, or below 0. */
  Channel channels[CHANNELS];
};

JwMixer *jw_mixer_new(JwSoundBank bank, JwDecoder decoder) {
  JwMixer *mixer = calloc(1, sizeof *mixer);
  if (mixer) {
    mixer->bank = bank;
    mixer->decoder = decoder;
    mixer->frame = -1;
  }
  return mixer;
}

void jw_mixer_free(JwMixer *mixer) {
  if (!mixer)
    return;
  for (Channel *channel = mixer->channels; channel < mixer->channels + CHANNELS; channel++)
    jw_source_close(&channel->source);
  free(mixer);
}

static void fetch(Channel *channel) {
  if (channel->block_at == channel->block_size && !channel->past_end) {
    channel->block_at = 0;
    channel->block_size = jw_source_read(&channel->source, channel->block, BLOCK);
    if (!channel->block_size && channel->voice.loops) {
      jw_source_seek(&channel->source, 0);
      channel->block_size = jw_source_read(&channel->source, channel->block, BLOCK);
    }
  }
  channel->before = channel->after;
  channel->after = channel->block_size ? channel->block[channel->block_at++] : (JwStereo){0};
  channel->past_end += !channel->block_size;
  if (channel->past_end > 1)
    channel->is_sounding = false;
}

/* How well a channel suits a new voice. There are too many for all of them to be followed. */
static int fitness(const Channel *channel, const JwSound *sound) {
  if (channel->is_followed || channel->is_sounding)
    return !channel->is_followed;
  return channel->source.sound == sound ? 4 : channel->source.sound ? 2 : 3;
}

static int64_t step_for(const Channel *channel) {
  int64_t ratio = jw_tone_raise(JW_FULL, channel->voice.pitch);
  return channel->source.rate * ratio * JW_FULL / JW_SOUND_RATE;
}

/* `age` is how many frames of it are missed. */
static Channel *start(JwMixer *mixer, const JwVoice *voice, const JwSound *sound, int64_t age) {
  Channel *channel = mixer->channels;
  for (Channel *other = mixer->channels; other < mixer->channels + CHANNELS; other++)
    if (fitness(other, sound) > fitness(channel, sound))
      channel = other;
  JwSoundSource *source = &channel->source;
  if (source->sound != sound) {
    jw_source_close(source);
    jw_source_open(source, sound, mixer->bank.texts, &mixer->decoder);
  }
  int64_t at = age * jw_tone_raise(source->rate, voice->pitch) / mixer->bank.fps;
  source->tone = (JwTone){0};
  jw_source_seek(source, voice->loops && source->length ? at % source->length : at);
  channel->voice = *voice;
  channel->is_sounding = true;
  channel->fraction = channel->gain = 0;
  channel->block_at = channel->block_size = channel->past_end = 0;
  fetch(channel);
  fetch(channel);
  return channel;
}

static bool is_same_start(const JwVoice *a, const JwVoice *b) {
  return a->serial == b->serial && a->sound == b->sound && a->since == b->since;
}

static const JwVoice *voice_at(const JwSoundState *state, int index) {
  if (index < JW_MAX_EFFECTS)
    return &state->effects[index];
  return index == JW_MAX_EFFECTS ? &state->music : &state->old_music;
}

static int64_t gain_for(const Channel *channel, const JwSoundState *state, JwVolumeKind kind,
                        int64_t frame) {
  const JwNumber percents[] = {channel->source.sound->volume, channel->voice.volume,
                               100 * JW_ONE - state->cuts[JW_VOLUME_ALL],
                               100 * JW_ONE - state->cuts[kind]};
  int64_t gain = jw_voice_fade(&channel->voice, frame);
  for (size_t i = 0; i < sizeof percents / sizeof *percents; i++)
    gain = gain * percents[i] / (100 * JW_ONE);
  return gain;
}

static void let_go(Channel *channel) {
  channel->is_followed = false;
  channel->wanted_gain = 0;
}

void jw_mixer_follow(JwMixer *mixer, const JwSoundState *state, int64_t frame) {
  bool has_leapt =
      mixer->frame < 0 || frame < mixer->frame || frame > mixer->frame + mixer->bank.fps;
  int64_t last_frame = mixer->frame;
  mixer->frame = frame;
  Channel *followers[VOICES] = {0};
  for (Channel *channel = mixer->channels; channel < mixer->channels + CHANNELS; channel++) {
    bool is_kept = false;
    for (int i = 0; i < VOICES && channel->is_followed && !has_leapt; i++)
      if (is_same_start(&channel->voice, voice_at(state, i))) {
        followers[i] = channel;
        is_kept = true;
      }
    if (!is_kept)
      let_go(channel);
  }

  for (int i = 0; i < VOICES; i++) {
    const JwVoice *voice = voice_at(state, i);
    bool is_new = voice->sound && !followers[i] &&
                  (has_leapt ? frame < voice->until : voice->since >= last_frame);
    const JwSound *sound =
        is_new ? jw_child_named(mixer->bank.names, mixer->bank.holder, JW_PART_SOUND, voice->sound)
               : NULL;
    /* What starts before frame 1 is first heard after it. */
    int64_t age = has_leapt ? jw_greatest(frame - jw_greatest(voice->since, 1), 0) : 0;
    Channel *channel = sound ? start(mixer, voice, sound, age) : followers[i];
    if (!channel)
      continue;
    channel->is_followed = true;
    channel->voice = *voice;
    channel->step = step_for(channel);
    channel->wanted_gain =
        gain_for(channel, state, i < JW_MAX_EFFECTS ? JW_VOLUME_EFFECTS : JW_VOLUME_MUSIC, frame);
    if (sound && !age)
      channel->gain = channel->wanted_gain;
    if (voice->fade_out && frame >= voice->until && !channel->gain)
      channel->is_sounding = false;
  }
}

void jw_mixer_hush(JwMixer *mixer) {
  mixer->frame = -1;
  for (Channel *channel = mixer->channels; channel < mixer->channels + CHANNELS; channel++)
    let_go(channel);
}

bool jw_mixer_is_silent(const JwMixer *mixer) {
  for (int i = 0; i < CHANNELS; i++)
    if (mixer->channels[i].is_sounding)
      return false;
  return true;
}

static int32_t between(const Channel *channel, int64_t before, int64_t after) {
  int64_t level = before + (after - before) * channel->fraction / WHOLE_SAMPLE;
  return (int32_t)(level * channel->gain / JW_FULL);
}

static void add_channel(Channel *channel, int32_t (*sums)[2], uint32_t count) {
  for (uint32_t i = 0; i < count && channel->is_sounding; i++) {
    sums[i][0] += between(channel, channel->before.left, channel->after.left);
    sums[i][1] += between(channel, channel->before.right, channel->after.right);
    channel->gain +=
        jw_greatest(-GAIN_STEP, jw_least(channel->wanted_gain - channel->gain, GAIN_STEP));
    for (channel->fraction += channel->step; channel->fraction >= WHOLE_SAMPLE;
         channel->fraction -= WHOLE_SAMPLE)
      fetch(channel);
    if (!channel->is_followed && !channel->gain)
      channel->is_sounding = false;
  }
}

void jw_mixer_mix(JwMixer *mixer, JwStereo *samples, uint32_t count) {
  for (uint32_t done = 0; done < count; done += BLOCK) {
    int32_t sums[BLOCK][2] = {{0}};
    uint32_t size = (uint32_t)jw_least(count - done, BLOCK);
    for (Channel *channel = mixer->channels; channel < mixer->channels + CHANNELS; channel++)
      add_channel(channel, sums, size);
    for (uint32_t i = 0; i < size; i++)
      samples[done + i] = (JwStereo){jw_sample_limit(sums[i][0]), jw_sample_limit(sums[i][1])};
  }
}
