#include "runtime/web/speaker.h"

#include <stdlib.h>

#include "runtime/core/sound/sounds.h"
#include "runtime/shell/vorbis.h"

struct JwWebSpeaker {
  JwMixer *mixer;
  JwStereo samples[JW_WEB_MOST_SAMPLES];
};

JwWebSpeaker *jw_web_speaker_new(const JwGame *game) {
  JwSoundBank bank = jw_sounds_bank(game->pack);
  JwWebSpeaker *speaker = jw_bank_has_sounds(&bank) ? calloc(1, sizeof *speaker) : NULL;
  if (speaker)
    speaker->mixer = jw_mixer_new(bank, jw_vorbis_decoder());
  if (speaker && speaker->mixer)
    return speaker;
  free(speaker);
  return NULL;
}

bool jw_web_speaker_follow(JwWebSpeaker *speaker, const JwGame *game) {
  jw_mixer_follow(speaker->mixer, &game->state.sound, game->state.frame);
  return !jw_mixer_is_silent(speaker->mixer);
}

void jw_web_speaker_hush(JwWebSpeaker *speaker) {
  jw_mixer_hush(speaker->mixer);
}

const JwStereo *jw_web_speaker_mix(JwWebSpeaker *speaker, uint32_t count) {
  jw_mixer_mix(speaker->mixer, speaker->samples, (uint32_t)jw_least(count, JW_WEB_MOST_SAMPLES));
  return speaker->samples;
}
