#include "runtime/desktop/audio-device.h"

#include <SDL.h>

#include "runtime/core/sound/tone.h"

enum { DEVICE_SAMPLES = 1024 };

static void SDLCALL fill(void *data, Uint8 *bytes, int size) {
  const JwAudioDevice *device = data;
  device->fill(device->data, (JwStereo *)bytes, (uint32_t)size / sizeof(JwStereo));
}

/* SDL converts to whatever the device takes. */
bool jw_audio_device_open(JwAudioDevice *device) {
  if (device->has_tried)
    return device->id;
  device->has_tried = true;
  if (!SDL_WasInit(SDL_INIT_EVENTS))
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_AudioSpec wanted = {.freq = JW_SOUND_RATE,
                          .format = AUDIO_S16SYS,
                          .channels = 2,
                          .samples = DEVICE_SAMPLES,
                          .callback = fill,
                          .userdata = device};
  device->has_audio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (device->has_audio)
    device->id = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
  if (device->id)
    SDL_PauseAudioDevice(device->id, false);
  else
    SDL_strlcpy(device->fault, SDL_GetError(), sizeof device->fault);
  return device->id;
}

void jw_audio_device_close(JwAudioDevice *device) {
  if (device->id)
    SDL_CloseAudioDevice(device->id);
  if (device->has_audio)
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  *device = (JwAudioDevice){.fill = device->fill, .data = device->data};
}

void jw_audio_device_lock(const JwAudioDevice *device) {
  SDL_LockAudioDevice(device->id);
}

void jw_audio_device_unlock(const JwAudioDevice *device) {
  SDL_UnlockAudioDevice(device->id);
}
