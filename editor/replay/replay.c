#include "editor/replay/replay.h"

void jw_replay_prepare(JwReplay *replay, JwEdition *edition) {
  JwReplay fresh = {jw_edition_ref(edition), jw_game_prepare(edition->pack, (JwListener){0})};
  jw_need_memory(fresh.game);
  jw_replay_clear(replay);
  *replay = fresh;
}

void jw_replay_load(JwReplay *replay, JwEdition *edition, const JwState *state) {
  if (replay->edition != edition)
    jw_replay_prepare(replay, edition);
  jw_need_memory(jw_state_copy(&replay->game->state, state));
  jw_game_forget_whereabouts(replay->game);
  jw_replay_stray(replay);
}

void jw_replay_clear(JwReplay *replay) {
  g_clear_pointer(&replay->game, jw_game_free);
  g_clear_pointer(&replay->edition, jw_edition_unref);
  jw_replay_stray(replay);
}
