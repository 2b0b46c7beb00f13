#include "runtime/desktop/speaker.h"

#include <SDL.h>

#include "runtime/core/sound/mixer.h"
#include "runtime/desktop/audio-device.h"
#include "runtime/shell/vorbis.h"

struct JwSpeaker {
  JwMixer *mixer;
  JwAudioDevice device;
};

static void fill(void *mixer, JwStereo *samples, uint32_t count) {
  jw_mixer_mix(mixer, samples, count);
}

JwSpeaker *jw_speaker_new(JwSoundBank bank) {
  JwSpeaker *speaker = jw_bank_has_sounds(&bank) ? SDL_calloc(1, sizeof *speaker) : NULL;
  if (!speaker)
    return NULL;
  speaker->mixer = jw_mixer_new(bank, jw_vorbis_decoder());
  speaker->device = (JwAudioDevice){.fill = fill, .data = speaker->mixer};
  if (speaker->mixer)
    return speaker;
  SDL_free(speaker);
  return NULL;
}

void jw_speaker_free(JwSpeaker *speaker) {
  if (!speaker)
    return;
  jw_audio_device_close(&speaker->device);
  jw_mixer_free(speaker->mixer);
  SDL_free(speaker);
}

void jw_speaker_follow(JwSpeaker *speaker, const JwGame *game) {
  if (!speaker || !jw_audio_device_open(&speaker->device))
    return;
  jw_audio_device_lock(&speaker->device);
  jw_mixer_follow(speaker->mixer, &game->state.sound, game->state.frame);
  jw_audio_device_unlock(&speaker->device);
}

void jw_speaker_hush(JwSpeaker *speaker) {
  if (!speaker || !speaker->device.id)
    return;
  jw_audio_device_lock(&speaker->device);
  jw_mixer_hush(speaker->mixer);
  jw_audio_device_unlock(&speaker->device);
}
