#include "runtime/desktop/speaker.h"

#include <SDL.h>

#include "runtime/core/sound/mixer.h"
#include "runtime/shell/vorbis.h"

enum { DEVICE_SAMPLES = 1024 };

struct JwSpeaker {
  JwSoundBank bank;
  JwMixer *mixer;
  bool has_tried, has_audio;
  SDL_AudioDeviceID device; /* 0 until it is open. */
  char fault[256];
};

JwSpeaker *jw_speaker_new(JwSoundBank bank) {
  JwSpeaker *speaker = jw_bank_has_sounds(&bank) ? SDL_calloc(1, sizeof *speaker) : NULL;
  if (!speaker)
    return NULL;
  speaker->bank = bank;
  speaker->mixer = jw_mixer_new(bank, jw_vorbis_decoder());
  if (speaker->mixer)
    return speaker;
  SDL_free(speaker);
  return NULL;
}

void jw_speaker_free(JwSpeaker *speaker) {
  if (!speaker)
    return;
  if (speaker->device)
    SDL_CloseAudioDevice(speaker->device);
  if (speaker->has_audio)
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  jw_mixer_free(speaker->mixer);
  SDL_free(speaker);
}

static void SDLCALL fill(void *mixer, Uint8 *bytes, int size) {
  jw_mixer_mix(mixer, (JwStereo *)bytes, (uint32_t)size / sizeof(JwStereo));
}

/* It tries once, as a failure can take a while. SDL converts to whatever the device takes. */
static bool open_device(JwSpeaker *speaker) {
  if (speaker->has_tried)
    return speaker->device;
  speaker->has_tried = true;
  if (!SDL_WasInit(SDL_INIT_EVENTS))
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_AudioSpec wanted = {.freq = JW_SOUND_RATE,
                          .format = AUDIO_S16SYS,
                          .channels = 2,
                          .samples = DEVICE_SAMPLES,
                          .callback = fill,
                          .userdata = speaker->mixer};
  speaker->has_audio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (speaker->has_audio)
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
  if (speaker->device)
    SDL_PauseAudioDevice(speaker->device, false);
  else
    SDL_strlcpy(speaker->fault, SDL_GetError(), sizeof speaker->fault);
  return speaker->device;
}

static void follow(JwSpeaker *speaker, const JwSoundState *state, int64_t frame) {
  if (!speaker || !open_device(speaker))
    return;
  SDL_LockAudioDevice(speaker->device);
  jw_mixer_follow(speaker->mixer, state, frame);
  SDL_UnlockAudioDevice(speaker->device);
}

void jw_speaker_follow(JwSpeaker *speaker, const JwGame *game) {
  follow(speaker, &game->state.sound, game->state.frame);
}

void jw_speaker_hush(JwSpeaker *speaker) {
  if (!speaker || !speaker->device)
    return;
  SDL_LockAudioDevice(speaker->device);
  jw_mixer_hush(speaker->mixer);
  SDL_UnlockAudioDevice(speaker->device);
}

const char *jw_speaker_audition(JwSpeaker *speaker, const char *name) {
  if (!speaker)
    return NULL;
  uint64_t work = 0;
  JwSoundState state = {
      .music = jw_voice_new(&speaker->bank, jw_value_of(name), 0, 100 * JW_ONE, 0, false, &work)};
  jw_speaker_hush(speaker);
  follow(speaker, &state, 0);
  return speaker->device ? NULL : speaker->fault;
}

bool jw_speaker_is_silent(JwSpeaker *speaker) {
  if (!speaker || !speaker->device)
    return true;
  SDL_LockAudioDevice(speaker->device);
  bool is_silent = jw_mixer_is_silent(speaker->mixer);
  SDL_UnlockAudioDevice(speaker->device);
  return is_silent;
}
