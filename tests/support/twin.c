#include "tests/support/twin.h"

#include <glib.h>

static void at_frame(void *data, const JwGame *game) {}

static void at_flow(void *data, const JwObject *self, JwNumber *const *banks, uint32_t at,
                    bool resumes) {}

static void at_instruction(void *data, uint32_t from, JwWent how, uint32_t to) {}

JwGame *twin_new(const JwPack *pack) {
  static const JwObserver idle = {at_frame, at_frame, at_flow, at_instruction};
  JwGame *twin = jw_game_new(pack, (JwListener){.observer = &idle});
  g_assert_nonnull(twin);
  return twin;
}

void expect_twins(const JwGame *game, const JwGame *twin) {
  g_assert_cmphex(jw_state_hash(&game->state), ==, jw_state_hash(&twin->state));
  g_assert_cmpuint(game->steps, ==, twin->steps);
}
