/* A few sounds and a mixer that plays them, with no game around them. */
#pragma once

#include <string.h>

#include "runtime/core/names.h"
#include "runtime/core/sound/mixer.h"
#include "runtime/shell/vorbis.h"
#include "tests/support/expect.h"

enum { FPS = 50, FRAME = JW_SOUND_RATE / FPS, MOST_PARTS = 24 };

typedef struct {
  JwPackPart holder;
  JwPool names;
  JwStore texts;
  JwSoundBank bank;
  JwSoundState state;
  JwMixer *mixer;
  int64_t frame;
  GPtrArray *memory;
} Band;

static inline void *band_keep(Band *band, void *memory) {
  g_ptr_array_add(band->memory, memory);
  return memory;
}

static inline Band *band_new(void) {
  Band *band = g_new0(Band, 1);
  band->memory = g_ptr_array_new_with_free_func(g_free);
  band->holder.children = band_keep(band, g_new0(JwPackPart *, MOST_PARTS));
  band->bank = (JwSoundBank){&band->holder, &band->names, &band->texts, FPS};
  band->mixer = jw_mixer_new(band->bank, jw_vorbis_decoder());
  return band;
}

static inline void band_free(Band *band) {
  jw_mixer_free(band->mixer);
  jw_store_clear(&band->texts);
  jw_pool_clear(&band->names);
  g_ptr_array_unref(band->memory);
  g_free(band);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Band, band_free)

/* With every setting at its default. */
static inline void *band_add_part(Band *band, JwPackPart *parent, JwPartKind kind) {
  uint32_t count = 0;
  const JwShape *shapes = jw_part_shapes(kind, &count);
  JwPackPart *part = band_keep(band, g_malloc0(sizeof *part + count * sizeof(int64_t)));
  for (uint32_t i = 0; i < count; i++)
    ((int64_t *)(part + 1))[i] = shapes[i].fallback;
  part->kind = kind;
  part->children = band_keep(band, g_new0(JwPackPart *, MOST_PARTS));
  ((const JwPackPart **)parent->children)[parent->child_count++] = part;
  return part;
}

/* A second of a bare wave, with no fade and no muffling. */
static inline JwSound *band_add(Band *band, const char *name) {
  JwSound *sound = band_add_part(band, &band->holder, JW_PART_SOUND);
  sound->part.name = jw_value_of(name);
  g_assert_true(jw_index_children(&band->names, &band->holder));
  sound->length = JW_ONE;
  sound->fade_out = sound->muffle = 0;
  return sound;
}

static inline JwTrack *band_add_track(Band *band, JwSound *sound, JwWave wave, const char *notes) {
  JwTrack *track = band_add_part(band, &sound->part, JW_PART_TRACK);
  track->wave = wave;
  track->fade = track->muffle = 0;
  track->notes = jw_store_add_text(&band->texts, notes, strlen(notes));
  return track;
}

static inline JwSound *band_add_file(Band *band, const char *name, const void *bytes, size_t size) {
  JwSound *sound = band_add(band, name);
  sound->part.data = (JwBlob){band_keep(band, g_memdup2(bytes, size)), (uint32_t)size};
  return sound;
}

static inline void put_number(GByteArray *bytes, uint64_t value, guint size) {
  value = GUINT64_TO_LE(value);
  g_byte_array_append(bytes, (const guint8 *)&value, size);
}

static inline void put_chunk(GByteArray *bytes, const char *name, const void *body, guint size) {
  g_byte_array_append(bytes, (const guint8 *)name, 4);
  put_number(bytes, size, 4);
  g_byte_array_append(bytes, body, size);
  put_number(bytes, 0, size % 2);
}

/* The start of a WAV file, up to the end of its format. */
static inline GByteArray *wav_start(int tag, bool is_extensible, int channels, int rate, int bits) {
  g_autoptr(GByteArray) format = g_byte_array_new();
  put_number(format, is_extensible ? 0xFFFE : tag, 2);
  put_number(format, channels, 2);
  put_number(format, rate, 4);
  put_number(format, (uint64_t)rate * channels * bits / 8, 4);
  put_number(format, channels * bits / 8, 2);
  put_number(format, bits, 2);
  if (is_extensible) {
    put_number(format, 22 | bits << 16, 8);
    put_number(format, tag, 4);
    g_byte_array_append(format, (const guint8 *)"\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71", 12);
  }
  GByteArray *wav = g_byte_array_new();
  put_chunk(wav, "RIFF", "WAVE", 4);
  put_chunk(wav, "fmt ", format->data, format->len);
  return wav;
}

/* A mono WAV whose sample N is first + N * rise. */
static inline JwSound *band_add_ramp(Band *band, const char *name, int rate, int count, int first,
                                     int rise) {
  g_autoptr(GByteArray) wav = wav_start(1, false, 1, rate, 16);
  g_autoptr(GByteArray) samples = g_byte_array_new();
  for (int i = 0; i < count; i++)
    put_number(samples, (uint16_t)(first + i * rise), 2);
  put_chunk(wav, "data", samples->data, samples->len);
  return band_add_file(band, name, wav->data, wav->len);
}

static inline JwVoice band_voice(Band *band, const char *name, int volume, int pitch, bool loops) {
  uint64_t work = 0;
  return jw_voice_new(&band->bank, jw_value_of(name), band->frame, volume * JW_ONE, pitch * JW_ONE,
                      loops, &work);
}

static inline void band_play(Band *band, const char *name, bool loops) {
  jw_voices_play_effect(&band->state, band_voice(band, name, 100, 0, loops));
}

/* What is heard over the next frames. It lasts as long as the band. */
static inline const JwStereo *band_listen(Band *band, int frames) {
  JwStereo *samples = band_keep(band, g_new(JwStereo, (size_t)frames * FRAME));
  for (int i = 0; i < frames; i++) {
    jw_mixer_follow(band->mixer, &band->state, band->frame++);
    jw_mixer_mix(band->mixer, samples + (ptrdiff_t)i * FRAME, FRAME);
  }
  return samples;
}
