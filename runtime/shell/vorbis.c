#include "runtime/shell/vorbis.h"

#include <stdlib.h>

#ifndef alloca
#define alloca __builtin_alloca
#endif
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API

/* A few bytes of a header can ask for tables of gigabytes. Where the decoder allocates, its stream
 * is at hand as `f`, with a count of what it keeps. This `f` is for a function that is not used.
 * Tags, which may hold a cover, take a few times their size in the file. */
static struct stb_vorbis *f;
#define MOST_BYTES ((uint64_t)JW_VORBIS_TABLE_MEGABYTES << 20)
#define malloc(size)                                                                      \
  ((uint64_t)(size) + f->setup_memory_required > MOST_BYTES + 4 * (uint64_t)f->stream_len \
       ? NULL                                                                             \
       : malloc(size))
#include <stb_vorbis.h>
#undef malloc

static void *open_stream(JwBlob file) {
  int error = 0;
  return file.size > INT32_MAX ? NULL
                               : stb_vorbis_open_memory(file.bytes, (int)file.size, &error, NULL);
}

static bool seek_stream(void *stream, uint32_t sample) {
  return sample ? stb_vorbis_seek(stream, sample) : stb_vorbis_seek_start(stream);
}

static uint32_t read_stream(void *stream, JwStereo *samples, uint32_t count) {
  return (uint32_t)stb_vorbis_get_samples_short_interleaved(stream, 2, (short *)samples,
                                                            2 * (int)count);
}

static void close_stream(void *stream) {
  stb_vorbis_close(stream);
}

JwDecoder jw_vorbis_decoder(void) {
  return (JwDecoder){open_stream, seek_stream, read_stream, close_stream};
}
