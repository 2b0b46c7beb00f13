#include "runtime/core/sound/sounds.h"

void jw_sounds_reset(JwGame *game) {
  jw_voices_stop_effects(&game->state.sound, 0);
  jw_voices_stop_music(&game->state.sound, game->state.frame, 0);
}

void jw_sounds_play(JwGame *game, JwValue name) {
  JwSoundBank bank = jw_sounds_bank(game->pack);
  JwVoice voice =
      jw_voice_new(&bank, name, game->state.frame, 100 * JW_ONE, 0, false, &game->steps);
  if (voice.sound)
    jw_voices_play_effect(&game->state.sound, voice);
}
