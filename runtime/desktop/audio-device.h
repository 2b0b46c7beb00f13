/* SDL's audio device. It needs none of SDL's video, so it works beside GTK. */
#pragma once

#include "runtime/core/sound/file.h"

/* Set the first two and leave the rest as zeros. It must not move while it is open. */
typedef struct {
  /* Called on SDL's own thread, for samples at JW_SOUND_RATE. */
  void (*fill)(void *data, JwStereo *samples, uint32_t count);
  void *data;
  bool has_tried, has_audio;
  uint32_t id; /* 0 until it is open. */
  char fault[256];
} JwAudioDevice;

/* Gives whether it is open, or else `fault` says why not. It tries once until it is closed, as a
 * failure can take a while. */
bool jw_audio_device_open(JwAudioDevice *device);
void jw_audio_device_close(JwAudioDevice *device);

/* `fill` is not called between these. The device must be open. */
void jw_audio_device_lock(const JwAudioDevice *device);
void jw_audio_device_unlock(const JwAudioDevice *device);
