#include <string.h>

#include "runtime/core/reader.h"
#include "runtime/core/sound/formats.h"

enum { HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8, WHOLE = 1, FLOAT = 3, EXTENSIBLE = 0xFFFE };

static const char *read_format(JwSoundFile *file, JwReader *chunk) {
  uint64_t tag = jw_reader_bytes(chunk, 2);
  file->channels = (uint32_t)jw_reader_bytes(chunk, 2);
  file->rate = jw_reader_u32(chunk);
  jw_reader_u32(chunk); /* The bytes a second, which writers often get wrong. */
  uint32_t stride = (uint32_t)jw_reader_bytes(chunk, 2);
  uint32_t width = ((uint32_t)jw_reader_bytes(chunk, 2) + 7) / 8;
  if (tag == EXTENSIBLE) {
    jw_reader_bytes(chunk, 8);
    tag = jw_reader_bytes(chunk, 2);
  }
  if (chunk->failed || !file->channels)
    return JW_SOUND_DAMAGED;
  if (tag != WHOLE && tag != FLOAT)
    return "is a compressed WAV file, which games cannot play. Save it as a 16-bit WAV or as Ogg "
           "Vorbis, and choose that file.";
  /* 24 bits may be kept in four bytes, and only the stride says so. */
  file->width = width == 3 && stride == 4 * file->channels ? 4 : width;
  file->coding = tag == FLOAT ? JW_CODING_FLOAT : JW_CODING_WHOLE;
  bool is_known = tag == FLOAT ? width == 4 || width == 8 : width >= 1 && width <= 4;
  return is_known ? NULL : JW_SOUND_DAMAGED;
}

/* A program that writes as it records leaves the sizes as 0 or too large, so the file's own end is
 * trusted over them. */
const char *jw_wav_open(JwSoundFile *file, JwBlob data) {
  if (data.size < HEADER_SIZE || memcmp(data.bytes + 8, "WAVE", 4))
    return JW_SOUND_DAMAGED;
  const uint8_t *next = data.bytes + HEADER_SIZE, *end = data.bytes + data.size;
  int64_t samples_size = 0;
  while (end - next >= CHUNK_HEADER_SIZE && !(file->width && file->samples)) {
    JwReader chunk = {.next = next + 4, .end = end};
    int64_t size = jw_reader_u32(&chunk), left = end - chunk.next;
    bool is_samples = !memcmp(next, "data", 4), is_format = !memcmp(next, "fmt ", 4);
    if (size > left || (is_samples && !size))
      size = left;
    chunk.end = chunk.next + size;
    next = chunk.end + (size < left ? size % 2 : 0);
    if (is_samples) {
      file->samples = chunk.next;
      samples_size = size;
    }
    const char *fault = is_format ? read_format(file, &chunk) : NULL;
    if (fault)
      return fault;
  }
  if (!file->width || !file->samples)
    return JW_SOUND_DAMAGED;
  file->length = samples_size / (file->width * file->channels);
  return NULL;
}

/* Times 32768, toward zero. The core has no floating point, so the bits are taken apart. */
static int16_t from_float(uint64_t bits, int fraction_bits, int exponent_bits) {
  uint64_t one = UINT64_C(1) << fraction_bits, fraction = bits & (one - 1);
  int all_set = (1 << exponent_bits) - 1, stored = (int)(bits >> fraction_bits) & all_set;
  int exponent = stored - all_set / 2;
  bool is_negative = bits >> (fraction_bits + exponent_bits);
  if (exponent < -15 || (stored == all_set && fraction))
    return 0;
  if (exponent >= 0)
    return is_negative ? INT16_MIN : INT16_MAX;
  int size = (int)((one | fraction) >> (fraction_bits - 15 - exponent));
  return (int16_t)(is_negative ? -size : size);
}

static int16_t level_at(const JwSoundFile *file, const uint8_t *bytes) {
  uint64_t bits = 0;
  for (uint32_t i = file->width; i--;)
    bits = bits << 8 | bytes[i];
  if (file->coding == JW_CODING_FLOAT)
    return (int16_t)(file->width == 4 ? from_float(bits, 23, 8) : from_float(bits, 52, 11));
  if (file->width < 2)
    return (int16_t)(((int)bits - 128) * 256);
  return (int16_t)(bits >> 8 * (file->width - 2));
}

JwStereo jw_wav_sample(const JwSoundFile *file, int64_t index) {
  const uint8_t *bytes = file->samples + index * file->width * file->channels;
  int16_t left = level_at(file, bytes);
  return (JwStereo){left,
                    (int16_t)(file->channels > 1 ? level_at(file, bytes + file->width) : left)};
}
