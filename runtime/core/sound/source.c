#include "runtime/core/sound/source.h"

static void open_file(JwSoundSource *source) {
  JwBlob data = source->sound->part.data;
  if ((source->decoder ? jw_sound_file_check : jw_sound_file_open)(&source->file, data))
    return;
  if (source->decoder && source->file.coding == JW_CODING_VORBIS) {
    source->stream = source->decoder->open(data);
    if (!source->stream)
      return;
  }
  source->rate = source->file.rate;
  source->length = source->file.length;
}

void jw_source_open(JwSoundSource *source, const JwSound *sound, const JwStore *texts,
                    const JwDecoder *decoder) {
  *source = (JwSoundSource){.sound = sound, .rate = JW_SOUND_RATE, .decoder = decoder};
  if (sound->part.data.size) {
    source->kind = JW_SOURCE_OF_FILE;
    open_file(source);
  } else if (jw_tune_open(&source->tune, sound, texts)) {
    source->kind = JW_SOURCE_OF_TUNE;
    source->length = source->tune.length;
  } else {
    source->length = jw_tone_samples(sound->length);
  }
  /* Thirteen hours, which keeps every sum with a length within a word. */
  source->length = jw_least(source->length, INT32_MAX);
}

void jw_source_seek(JwSoundSource *source, int64_t at) {
  source->at = jw_least(at, source->length);
  if (source->at == source->length)
    return;
  if (source->kind == JW_SOURCE_OF_TUNE)
    jw_tune_seek(&source->tune, at);
  else if (source->stream && !source->decoder->seek(source->stream, (uint32_t)at))
    source->at = source->length;
}

static JwStereo sample_at(JwSoundSource *source, int64_t at) {
  if (source->kind == JW_SOURCE_OF_FILE)
    return jw_wav_sample(&source->file, at);
  int16_t level = jw_sample_limit(source->kind == JW_SOURCE_OF_TUNE
                                      ? jw_tune_sample(&source->tune, at)
                                      : jw_effect_sample(source->sound, &source->tone, at));
  return (JwStereo){level, level};
}

uint32_t jw_source_read(JwSoundSource *source, JwStereo *samples, uint32_t count) {
  count = (uint32_t)jw_least(count, source->length - source->at);
  if (source->stream)
    count = source->decoder->read(source->stream, samples, count);
  else
    for (uint32_t i = 0; i < count; i++)
      samples[i] = sample_at(source, source->at + i);
  source->at += count;
  return count;
}

void jw_source_close(JwSoundSource *source) {
  if (source->stream)
    source->decoder->close(source->stream);
  *source = (JwSoundSource){0};
}
