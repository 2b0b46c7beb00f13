#include <string.h>

#include "runtime/core/sound/formats.h"

static bool starts_with(JwBlob data, const char *start) {
  return data.size >= strlen(start) && !memcmp(data.bytes, start, strlen(start));
}

static const char *open_any(JwSoundFile *file, JwBlob data, bool thoroughly) {
  if (starts_with(data, "RIFF"))
    return jw_wav_open(file, data);
  if (starts_with(data, "OggS"))
    return jw_ogg_open(file, data, thoroughly);
  if (starts_with(data, "ID3") || starts_with(data, "\xFF\xFB"))
    return "is an MP3 file, which games cannot play. Save it as a 16-bit WAV or as Ogg Vorbis, and "
           "choose that file.";
  return "is not a WAV or Ogg Vorbis file. Save it as a 16-bit WAV or as Ogg Vorbis, and choose "
         "that file.";
}

static const char *open_playable(JwSoundFile *file, JwBlob data, bool thoroughly) {
  *file = (JwSoundFile){0};
  const char *fault = open_any(file, data, thoroughly);
  if (fault)
    return fault;
  if (!file->rate || file->rate > JW_MAX_SOUND_RATE || !file->channels)
    return JW_SOUND_DAMAGED;
  if (file->channels > JW_MAX_SOUND_CHANNELS)
    return "has more than 8 channels, which games cannot play. Save it in stereo, and choose that "
           "file.";
  return file->length > 0 ? NULL : "has no sound in it. Choose another file.";
}

const char *jw_sound_file_open(JwSoundFile *file, JwBlob data) {
  return open_playable(file, data, false);
}

const char *jw_sound_file_check(JwSoundFile *file, JwBlob data) {
  return open_playable(file, data, true);
}
