#include "runtime/shell/vorbis.h"

#include <stdlib.h>

#ifndef alloca
#define alloca __builtin_alloca
#endif
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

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
